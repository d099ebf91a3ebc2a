"""What holds for every level: legal moves, and each level above the one below."""

import subprocess
import sys
from random import Random

import pytest

from engine.bots import LEVELS, choose
from engine.deal import deal_game
from engine.rules import CLASSIC
from tests.notation import random_deal, random_play

BRIEFLY = 0.002


def play_out(world, levels, think=BRIEFLY):
    public = world.public
    while public.durak is None:
        seat = public.turn
        world.play_checked(seat, choose(levels[seat], world.view(seat), len(public.log), think))
    return public.durak


def test_bots_finish_games_under_random_options_with_no_illegal_move(request):
    for game in range(request.config.getoption("bot_games")):
        rng = Random(game)
        world = random_deal(rng).world()
        play_out(world, rng.choices(LEVELS, k=world.public.seats))
        assert world.public.durak is not None


@pytest.mark.parametrize("level", LEVELS)
def test_any_seat_that_can_move_gets_a_legal_move_in_or_out_of_turn(level):
    rng = Random(level)
    for _ in range(3):
        world = random_deal(rng).world()
        while world.public.durak is None:
            seat, move = random_play(world, rng)
            view = world.view(seat)
            if view.honest().legal() or seat in view.public.awaited():
                assert view.refusal(choose(level, view, 1, BRIEFLY)) is None
            assert view == world.view(seat)
            world.play(seat, move)


@pytest.mark.parametrize(
    ("weaker", "stronger", "deals"),
    [("novice", "casual", 50), ("casual", "expert", 100), ("expert", "master", 30)],
)
def test_each_level_beats_the_one_below(weaker, stronger, deals):
    duraks = []
    for number in range(deals):
        deal = deal_game(CLASSIC, 2, Random(number).randbytes(32), dealer=1)
        for levels in (weaker, stronger), (stronger, weaker):
            duraks += [levels[seat] for seat in play_out(deal.world(), levels, think=0)]
    assert duraks.count(weaker) > 1.3 * duraks.count(stronger)


@pytest.mark.lazy_imports
def test_importing_the_bots_does_not_import_numpy():
    code = "import sys, engine.bots; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
