"""Junk, floods and silence cost only the connection that they come on."""

from random import Random

import pytest

from engine.moves import DONE, SWAP, TAKE, attack
from engine.rules import Rules
from net.client.events import Closed
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.framing import PING, encode
from net.protocol.reasons import Cause, Verdict
from net.protocol.table import Profile
from net.session.state import Status
from net.transport.network import Target

HELLO = encode(m.Hello(limits.VERSION, b"t" * 32, Profile("Stranger"), watch=True))


class Stranger:
    """A bare connection to the host's port."""

    def __init__(self, party, computer=None):
        self.computer = computer or party.lan.computers[party.lan.launcher()]
        self.is_connected = True
        self.heard = b""
        target = Target(party.host.address, limits.DEFAULT_PORT, None)
        self.computer.lan_machine(None).dial(target, self.connected)
        party.wait(0.01)

    def connected(self, wire):
        wire.receiver = self
        self.send = wire.write

    def received(self, data):
        self.heard += data

    def lost(self):
        self.is_connected = False


@pytest.fixture
def game(party):
    """Whatever a test does to it, the game must end well, with its guest never disturbed."""
    party = party(people=2).start().play_on(3)
    yield party
    guest = party.people[1]
    assert party.play_on().ending(guest).verdict is Verdict.VERIFIED
    assert not any(news.name == "LINK_LOST" for news, _ in guest.news())


@pytest.mark.parametrize(
    "data",
    [
        b"GET / HTTP/1.1\r\n\r\n",
        (limits.GUEST_FRAME + 1).to_bytes(4),
        encode(m.SetPause(True)),
        encode(m.Knock(bytes(32))),
        HELLO + HELLO,
        HELLO + encode(m.Start(True)),
        HELLO + PING * 1000,
        HELLO + encode(m.Resync()) * 10,
        HELLO + (encode(m.AskForSeat(True)) + encode(m.AskForSeat(False))) * 20,
    ],
    ids=[
        "junk",
        "oversize",
        "unintroduced",
        "other-table",
        "two-hellos",
        "order",
        "pings",
        "resyncs",
        "toggles",
    ],
)
def test_junk_or_a_flood_ends_that_connection_at_once(game, data):
    stranger = Stranger(game)
    stranger.send(data)
    game.wait(0.2)
    assert not stranger.is_connected
    assert game.host.table.watchers == ()


def test_a_stranger_who_only_pings_has_the_handshake_time_and_learns_nothing(game):
    stranger = Stranger(game)

    def has_gone():
        stranger.send(PING)
        return not stranger.is_connected

    assert game.until(has_gone, 12) == pytest.approx(limits.HANDSHAKE_TIME, abs=0.2)
    assert not stranger.heard.strip(b"\0")


def test_one_computers_silent_connections_crowd_out_only_each_other(game):
    patient, first = Stranger(game), Stranger(game)
    crowd = [first, *(Stranger(game, first.computer) for _ in range(2 * limits.STRANGERS))]
    assert sum(each.is_connected for each in crowd) == limits.STRANGERS - 1
    assert patient.is_connected
    assert game.join("Clara", watch=True).state.status is Status.ONLINE


def test_a_token_is_never_sent_to_another_table_at_the_hosts_old_address(party):
    party = party(people=2, password="secret").start()
    host, guest = party.people
    host.kill()
    host.session = host.launcher.host(host.profile, guest.table.settings)
    sent = []
    party.lan.tap = lambda wire, data: sent.append(data)
    party.wait(30)
    assert sent == []
    assert (guest.state.status, guest.state.cause) == (Status.RECONNECTING, Cause.IMPOSTOR)


def test_a_host_that_talks_nonsense_is_not_a_table(party):
    party = party(people=1, seats=2)
    machine = party.lan.computers[party.lan.launcher()].lan_machine(None)
    machine.listen(machine.identity(), 80, lambda wire: wire.write(b"HTTP/1.1 400 Bad Request"))
    guest = party.join("Boris", f"{machine.computer.address}:80")
    assert guest.heard(Closed) == [Closed(Cause.NOT_DURAK)]


def any_request(rng):
    some_move = m.pack(rng.choice([TAKE, DONE, SWAP, attack(rng.randrange(52))]))
    return rng.choice(
        [
            m.Play(rng.randrange(3), rng.randrange(3), rng.randrange(3), some_move),
            m.Commit(rng.randbytes(32), rng.randbytes(32)),
            m.Reveal(rng.randbytes(32)),
            m.NameTrump(rng.randrange(4)),
            m.Ready(),
            m.SetPause(rng.random() < 0.3),
            m.AskForSeat(rng.random() < 0.5),
            m.UsedHelp(),
            m.Resync(),
        ]
    )


@pytest.mark.parametrize("seed", range(3))
def test_a_player_who_sends_valid_messages_at_random_only_delays_the_game(party, seed):
    rng = Random(seed)
    party = party(people=2, seats=3, seed=seed, rules=Rules(named_trump=True, swap=True))
    stranger = Stranger(party)
    stranger.send(encode(m.Hello(limits.VERSION, b"t" * 32, Profile("Stranger"))))
    party.wait()
    party.start()
    for _ in range(100):
        stranger.send(encode(any_request(rng)))
        party.play_on(1).wait(0.5)
    assert stranger.is_connected
    stranger.send(encode(m.Bye(for_good=True)))
    assert party.play_on().ending(party.people[1]).verdict is Verdict.VERIFIED
