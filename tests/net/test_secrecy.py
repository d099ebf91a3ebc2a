"""Two deals that differ only in cards hidden from a seat send that seat the same bytes."""

from random import Random

from hypothesis import given, settings

from engine.moves import attack
from net import limits
from net.room.match import Match
from net.room.room import Room
from net.saving.entries import Begun, Evening
from net.saving.journal import Journal
from net.stamps import defences
from net.table import Player, Profile, Settings, Stage, Table
from net.takeover.pooling import pool
from net.wire import messages as m
from net.wire.framing import encode
from net.wire.values import digest
from tests.net.takeover.test_pooling import game_in_progress, pledge
from tests.notation import rngs


class Ear:
    address = ""

    def __init__(self):
        self.frames = []

    def send(self, message):
        self.frames.append(encode(message))

    def close(self):
        pass


def hello(number):
    return m.Hello(limits.VERSION, bytes([number]) * 32, Profile("Watcher"), watch=True)


def all_that_is_sent(deal, log, seat):
    """To the seat and to a watcher: live, in answer to wrong moves, and on joining again."""
    seats = range(len(deal.hands))
    players = tuple(Player(n + 1, f"P{n}", 0, token_hash=digest(hello(n).token)) for n in seats)
    table = Table(bytes(32), Settings("", deal.rules, seats=len(seats)), players)
    journal = Journal(None)
    journal.replace([Evening(table, next_id=99), Begun(1, deal)])
    room = Room(journal, Random(0).randbytes, now=0)
    ears = {number: Ear() for number in (*seats, 99)}
    for number, ear in ears.items():
        room.admit(ear, hello(number), now=0)
    world = deal.world()
    for turn, (mover, move) in enumerate(log):
        stamp = 1, world.public.bouts, defences(world.public)
        if not world.hand(seat) >> turn % 52 & 1:
            room.receive(ears[seat], m.Play(*stamp, m.pack(attack(turn % 52))), now=0)
        room.receive(ears[mover], m.Play(*stamp, m.pack(move)), now=0)
        world.play(mover, move)
    assert (room.table.stage, len(journal.steps)) == (Stage.PLAYING, len(log))
    for number in seat, 99:
        room.receive(ears[number], m.Resync(), now=0)
    return ears[seat].frames, ears[99].frames


@settings(max_examples=30, derandomize=True, deadline=None)
@given(rngs)
def test_a_seat_and_a_watcher_are_sent_the_same_whatever_is_hidden_from_them(rng):
    played = game_in_progress(rng)
    match = Match(played.begun, played.steps[:-1])
    seat, log = rng.randrange(match.public.seats), match.public.log
    _, twin = pool({seat: pledge(match, seat)}, seat, rng)
    deal, other = match.begun.deal, twin.begun.deal
    assert all_that_is_sent(deal, log, seat) == all_that_is_sent(other, log, seat)
    for rival in range(match.public.seats):
        if deal.hands[rival] != other.hands[rival]:
            assert all_that_is_sent(deal, log, rival)[0] != all_that_is_sent(other, log, rival)[0]
            break
