"""When a program with no window deals, and when it agrees to play on without the host."""

from random import Random

import pytest

from game.cli.autopilot import BREAK_BETWEEN_GAMES, PATIENCE_ALONE, Autopilot
from net.protocol.table import Stage
from net.session.state import Status


def fly(party, person, seconds):
    pilot = Autopilot(person.session, None, None, Random(0))
    for _ in range(seconds * 4):
        party.wait(0.25)
        pilot.step([], party.lan.now)


def test_it_deals_when_the_seats_are_full_and_again_when_all_are_ready_or_after_a_break(party):
    party = party(people=1, seats=2)
    host = party.host
    fly(party, host, 60)
    assert host.table.stage is Stage.LOBBY
    guest = party.join("Boris")
    fly(party, host, 1)
    party.play_on()
    guest.start()
    fly(party, host, 1)
    party.play_on()
    fly(party, host, int(BREAK_BETWEEN_GAMES) - 1)
    assert (host.table.stage, host.table.games) == (Stage.LOBBY, 2)
    fly(party, host, int(BREAK_BETWEEN_GAMES) + 1)
    assert host.table.stage is Stage.PLAYING


@pytest.mark.parametrize(
    ("host_dies", "is_cut", "link"),
    [
        (True, False, Status.ONLINE),
        (False, True, Status.RECONNECTING),
        (True, True, Status.RECONNECTING),
    ],
)
def test_alone_it_plays_on_at_once_only_while_the_hosts_computer_refuses_it(
    party, host_dies, is_cut, link
):
    party = party(people=2).start()
    host, guest = party.people
    if host_dies:
        host.kill()
    fly(party, guest, 2)
    if is_cut:
        guest.cut()
    fly(party, guest, 40)
    assert guest.state.status is link


def test_where_a_closed_port_is_silent_it_plays_on_after_a_longer_wait(party):
    party = party(people=2).start()
    party.lan.refuses = False
    party.host.kill()
    guest = party.people[1]
    fly(party, guest, int(PATIENCE_ALONE) + 20)
    assert (guest.state.status, guest.state.is_host) == (Status.ONLINE, True)
