"""Two deals that differ only in cards hidden from a seat send that seat the same bytes."""

import pickle
from random import Random

from hypothesis import given, settings

from engine.moves import attack
from engine.world import World
from net.host.match import Match
from net.host.room import Room
from net.protocol import limits
from net.protocol import messages as m
from net.protocol.entries import Begun, Evening, Ledger
from net.protocol.framing import encode
from net.protocol.stamps import moment
from net.protocol.table import Player, Profile, Settings, Stage, Table
from net.protocol.values import digest
from net.takeover.pooling import pool
from tests.net.takeover.test_pooling import game_in_progress, pledge
from tests.notation import rngs


def hello(number):
    return m.Hello(limits.VERSION, bytes([number]) * 32, Profile("Watcher"), watch=True)


def all_that_is_sent(deal, log, seat):
    """To the seat and to a watcher: live, in answer to wrong moves, and on joining again."""
    seats = range(len(deal.hands))
    players = tuple(Player(n + 1, f"P{n}", 0, token_hash=digest(hello(n).token)) for n in seats)
    table = Table(bytes(32), Settings("", deal.rules, seats=len(seats)), players)
    ledger = Ledger()
    ledger.replace([Evening(table, next_id=99), Begun(1, deal)])
    room = Room(ledger, Random(0).randbytes, now=0)
    for number in (*seats, 99):
        room.admit(number + 1, hello(number), "", now=0)
    world = deal.world()
    for turn, (mover, move) in enumerate(log):
        stamp = 1, world.public.bouts, moment(world.public)
        if not world.hand(seat) >> turn % 52 & 1:
            room.receive(seat + 1, m.Play(*stamp, m.pack(attack(turn % 52))), now=0)
        room.receive(mover + 1, m.Play(*stamp, m.pack(move)), now=0)
        world.play(mover, move)
    assert (room.table.stage, len(ledger.steps)) == (Stage.PLAYING, len(log))
    for number in seat, 99:
        room.receive(number + 1, m.Resync(), now=0)
    sent = room.take_outbox()
    return [[encode(each) for peer, each in sent if peer == number + 1] for number in (seat, 99)]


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


def all_that_a_bot_is_asked(deal, log, seat):
    """Every problem that the room hands out for that seat, with people in the others."""
    seats = range(len(deal.hands))
    players = [Player(n + 1, f"P{n}", 0, token_hash=digest(hello(n).token)) for n in seats]
    players[seat] = Player(seat + 1, "Bot", 0, "master")
    ledger, problems = Ledger(), []
    table = Table(bytes(32), Settings("", deal.rules, seats=len(seats)), tuple(players))
    for moves in range(len(log) + 1):
        steps = [m.Step(mover, m.pack(move)) for mover, move in log[:moves]]
        ledger.replace([Evening(table, next_id=99), Begun(1, deal)], steps)
        room = Room(ledger, Random(0).randbytes, now=0)
        room.admit(1, hello((seat + 1) % len(seats)), "", now=0)
        if problem := room.take_problem():
            problems.append(pickle.dumps(problem))
    return problems


def bots_can_tell_deals_apart():
    """Whether a bot's worker is ever sent other bytes when only what it cannot see differs."""
    for seed in range(8):
        rng = Random(seed)
        played = game_in_progress(rng)
        match = Match(played.begun, played.steps[:-1][:25])
        seat, log = match.public.turn, match.public.log
        twin = pool({seat: pledge(match, seat)}, seat, rng)[1].begun.deal
        asked = all_that_a_bot_is_asked(match.begun.deal, log, seat)
        assert asked
        if asked != all_that_a_bot_is_asked(twin, log, seat):
            return True
    return False


def test_a_bot_is_asked_the_same_whatever_is_hidden_from_it():
    assert not bots_can_tell_deals_apart()


def test_that_check_notices_a_bot_that_is_shown_the_talon(monkeypatch):
    honest = World.view

    def peek(world, seat):
        view = honest(world, seat)
        view.public.known[seat] |= sum(1 << card for card in world.talon[:1])
        return view

    monkeypatch.setattr(World, "view", peek)
    assert bots_can_tell_deals_apart()
