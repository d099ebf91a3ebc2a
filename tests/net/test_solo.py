"""Playing alone: seeds, positions, undo, resuming, and what it must not touch."""

import os
import subprocess
import sys
from copy import replace

import pytest

from engine.moves import parse_move
from net import BotSpec, GameSpec
from net.client.events import Dealt, Moved
from net.protocol.pacing import CEREMONY_TIME, DEAL_TIME
from net.protocol.reasons import News, Verdict
from net.protocol.table import Settings
from tests.net.virtual_lan import VirtualMachine
from tests.notation import cards, record, replayed


@pytest.fixture
def solo(party):
    def begin(pace=0, lan_seed=0, **options):
        alone = party(people=1, seats=2, seed=lan_seed)
        me = alone.host
        me.leave()
        me.session = me.launcher.solo(me.profile, GameSpec(Settings(seats=3, pace=pace), **options))
        alone.wait()
        return alone

    return begin


def test_a_seed_gives_the_same_game_and_no_seed_does_not(solo):
    def game(**options):
        played = solo(**options).play_on().ending().record
        return played.deal, played.moves, played.players

    assert game(seed=7, lan_seed=1) == game(seed=7, lan_seed=2) != game(seed=8, lan_seed=1)
    assert game(lan_seed=1) != game(lan_seed=2)


def test_each_bot_has_the_character_and_level_of_its_spec(solo):
    bots = solo(pace=1, bots=[BotSpec(7), BotSpec(2, "novice")]).host.table.seats[1:]
    assert [(bot.avatar, bot.level) for bot in bots] == [(7, "casual"), (2, "novice")]


def test_bots_leave_time_to_see_the_deal(solo):
    party = next(p for p in (solo(pace=1, seed=n) for n in range(9)) if p.host.public.lead)
    took = party.until(lambda: party.host.heard(Moved), within=7)
    assert took > DEAL_TIME + CEREMONY_TIME


def test_bots_hurry_once_the_player_has_played_out(solo):
    def seconds_for_a_cover(own_hand):
        start = record(own_hand, "7S 8D", "9S 6C", lead=1)
        party = solo(pace=1, position=replace(start, moves=((1, parse_move("attack 7S")),)))
        return party.until(lambda: party.host.heard(Moved), within=2)

    assert seconds_for_a_cover("") < 0.5 < seconds_for_a_cover("AS")


@pytest.mark.parametrize("fault", ["hangs", "dies"])
@pytest.mark.parametrize(("failures", "marks"), [(2, ()), (3, ("weakened",))])
def test_a_bot_that_fails_is_asked_again_and_only_then_replaced_openly(
    solo, monkeypatch, caplog, fault, failures, marks
):
    think, asked = VirtualMachine.think, []

    def unreliable(machine, problem, answer):
        asked.append(problem)
        if len(asked) > failures:
            think(machine, problem, answer)
        elif fault == "dies":
            machine.post(lambda: answer(None))

    monkeypatch.setattr(VirtualMachine, "think", unreliable)
    party = solo(position=record("7S 8S", "6D 9S"), seat=1)
    party.until(lambda: party.host.heard(Moved), within=0 if fault == "dies" else 16)
    assert party.play_on().ending().record.about.marks == ("position", *marks)
    assert len(caplog.records) == party.host.news().count((News.WEAKER_MOVE, None)) == len(marks)


def test_a_done_that_was_a_choice_can_be_undone_even_as_the_only_move(solo):
    start = replayed(record("7S 7C JD", "6D 9S AC"), "attack 7S", "cover 7S 9S")
    party = solo(position=start)
    party.play("0: done")
    party.host.undo()
    party.wait()
    assert party.host.public.log == start.moves


@pytest.mark.parametrize(
    ("hand", "moves", "durak"),
    [("7S JD", (), None), ("7S JD", ("0: attack 7S",), (0,)), ("7S", ("0: attack 7S",), (1,))],
    ids=["before moving", "after moving", "once out"],
)
def test_giving_up_is_a_loss_unless_it_is_too_early_or_too_late(solo, hand, moves, durak):
    party = solo(pace=9, position=record(hand, "6D 6C 8C", "AH"))
    party.play(*moves)
    kept = party.host.leave()
    assert (kept and kept.about.durak) == durak


def test_play_goes_on_from_a_position_at_any_seat_and_need_not_be_kept(solo):
    position = replace(record("7S 8D", "6D 9S"), moves=((0, parse_move("attack 7S")),))
    party = solo(position=position, seat=1, keep=False)
    me = party.host
    assert (me.seat, me.view.hand, me.public.log) == (1, cards("6D 9S"), position.moves)
    assert me.state.undo_to is None
    assert not list(me.folder.glob("*.journal"))
    ending = party.play_on().ending()
    assert (ending.verdict, ending.keep) == (Verdict.NOT_SHUFFLED, False)
    assert ending.record.about.marks == ("position",)


def test_undo_goes_back_past_a_done_that_was_no_choice_and_marks_the_record(solo):
    party = solo(position=record("7S JD QD", "6D 9S AC"))
    me = party.host
    party.play("0: attack 7S", "0: done")
    assert me.state.undo_to == 0
    me.undo()
    party.wait()
    assert (me.heard(Dealt)[-1].public.log, me.view.hand) == ((), cards("7S JD QD"))
    assert party.play_on().ending().record.about.marks == ("position", "undo")


def test_there_is_no_undo_in_company(party):
    party = party(people=2).start().play_on(6)
    log = party.host.public.log
    party.host.undo()
    party.wait()
    assert party.host.public.log == log


def test_a_solo_game_resumes_and_no_new_game_pushes_it_out(solo):
    party = solo().play_on(5)
    me = party.host
    hand, log = me.view.hand, me.public.log
    me.kill()
    me.resume()
    party.wait()
    assert (me.view.hand, me.public.log, me.table.pause) == (hand, log, None)
    me.close()
    [oldest] = me.launcher.saved()
    os.utime(oldest.path, (0, 0))
    for _ in range(9):
        me.launcher.solo(me.profile, GameSpec(Settings())).close()
    assert [saved.path for saved in me.launcher.saved()][9:] == [oldest.path]


SOLO_IN_A_FRESH_PROCESS = """
import sys, time
def refuse(event, arguments):
    assert not event.startswith("socket."), event
sys.addaudithook(refuse)
from net import GameSpec, Launcher, Profile, Settings
from engine.bots import choose
launcher = Launcher(None)
game = launcher.solo(Profile("Anna"), GameSpec(Settings(seats=2, pace=0, level="expert")))
while not game.public or len(game.public.log) < 6:
    if game.poll() and game.view and game.public.turn == 0:
        game.play(choose("casual", game.view, 0, 0.1))
    time.sleep(0.005)
launcher.shutdown()
assert not {"asyncio", "ssl", "zeroconf", "cryptography", "pygame", "numpy"} & set(sys.modules)
"""


@pytest.mark.lazy_imports
def test_solo_opens_no_socket_and_imports_nothing_slow():
    subprocess.run([sys.executable, "-c", SOLO_IN_A_FRESH_PROCESS], check=True, timeout=60)
