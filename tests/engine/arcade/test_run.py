from copy import replace
from datetime import date
from random import Random

import pytest

from engine.arcade import ROADS, STAGES, daily_seed
from engine.arcade.autoplay import play_run
from engine.arcade.feats import Feat, feats_of
from engine.arcade.road import lay_road
from engine.arcade.run import LIVES, Phase, Run
from engine.arcade.twists import Twist
from engine.bots.characters import CHARACTERS
from engine.bots.habits import in_character, steady_move
from engine.charms import SCORING, Charm
from engine.deal import deal_game
from engine.rules import CLASSIC
from tests.notation import record, replayed

SCORED = {"charms": [[], []]}
WON = replayed(record("7S", "8D 9D", rules=SCORED), "attack 7S", "take")
LOST = replayed(record("8D 9D", "7S", lead=1, rules=SCORED), "attack 7S", "take")
DRAWN = replayed(record("7S", "8S", rules=SCORED), "attack 7S", "cover 7S 8S")


def after(run, *games):
    for game in games:
        run = run.played(game.world().public)
    return run


def at(stage, **state):
    return Run(1, path=(0,) * (stage + 1), stage=stage, picks=stage, **state)


def test_a_win_leads_to_a_pick_and_then_to_the_fork():
    run = after(at(0), WON)
    assert (run.phase, run.stage) == (Phase.PICKING, 1)
    assert {charm in SCORING for charm in run.offer} == {True, False}
    assert run.picked(run.offer[0]).phase is Phase.TRAVELLING


def test_a_loss_costs_a_life_and_a_draw_only_a_new_deal():
    start = at(1)
    lost, drawn = after(start, LOST), after(start, DRAWN)
    assert (lost.lives, drawn.lives, lost.score, drawn.score) == (LIVES - 1, LIVES, 0, 0)
    assert start.deal == at(1).deal != drawn.deal
    assert after(start, LOST, LOST, LOST).phase is Phase.OVER


def test_a_boss_gives_the_lives_back_and_the_last_must_be_beaten_twice():
    assert after(at(3, lives=1), WON).lives == LIVES
    assert after(at(STAGES - 1), WON).phase is Phase.PLAYING
    assert after(at(STAGES - 1), WON, WON).is_cleared


def test_a_fifth_charm_takes_the_place_of_one_that_is_dropped():
    full = replace(at(5), charms=tuple(Charm)[:4])
    assert full.picked(Charm.EGG).charms == full.charms
    assert full.picked(Charm.EGG, Charm.POCKET).charms[1] is Charm.EGG


def test_runs_differ_and_use_every_rival_and_twist():
    roads = [lay_road(seed, 1 + seed % ROADS) for seed in range(40)]
    met = [each for road in roads for stage in road for each in stage]
    assert len(set(roads)) == len(roads)
    assert {each.characters[0] for each in met} == set(range(len(CHARACTERS)))
    assert {twist for each in met for twist in each.twists} == set(Twist)
    for each in met:
        each.rules((), 0).check_seats(each.seats)


def test_the_daily_run_is_the_same_on_every_computer():
    run = Run(daily_seed(date(2027, 1, 5))).entered(0)
    assert (run.seed, run.deal.hands) == (20270105, (40718974320640, 1205756233777152))
    assert play_run("novice", run.seed, 1) == play_run("novice", run.seed, 1)


def test_achievements_follow_from_the_game_and_the_run():
    assert feats_of(LOST, after(at(0), LOST), 0) == set()
    assert feats_of(WON, after(at(0), WON), 7) == {
        Feat.FIRST_WIN,
        Feat.UNTOUCHED,
        Feat.EMPTY_HANDED,
        Feat.WEEK,
    }
    assert {Feat.KOSCHEI, Feat.FLAWLESS} < feats_of(WON, after(at(7), WON, WON), 0)


@pytest.mark.parametrize("character", range(len(CHARACTERS)), ids=CHARACTERS)
def test_a_rivals_habit_shows_in_most_games(character):
    noticed = 0
    for seed in range(12):
        world, has_differed = deal_game(CLASSIC, 2, Random(seed).randbytes(32), 0).world(), False
        while world.public.talon:
            view = world.view(world.public.turn)
            move = sound = steady_move("casual", view)
            if view.seat:
                move = in_character(character, "casual", view)
            has_differed |= move != sound
            world.play_checked(view.seat, move)
        noticed += has_differed
    assert noticed >= 6
