"""What a move costs at each level, beside listing the legal moves; and the solver's speed."""

from functools import cache
from random import Random

import pytest

from engine.bots import LEVELS, choose
from engine.bots.appraisal import appraise
from engine.deal import deal_game
from engine.rules import CLASSIC, Rules
from engine.solver import Solver, is_endgame

THINK = 0.15
TABLES = {2: CLASSIC, 8: Rules(deck=52)}


@cache
def decisions(seats):
    """The views in three games between experts from which there is more than one move."""
    views = []
    for game in range(3):
        world = deal_game(TABLES[seats], seats, Random(game).randbytes(32), dealer=0).world()
        while world.public.durak is None:
            view = world.view(world.public.turn)
            views += [view] * (len(view.legal()) > 1)
            world.play(view.seat, choose("expert", view, 0, 0))
    return views


def each_once(benchmark, function, views):
    """Every view is a round of its own, so the table gives the median and the worst move."""
    upcoming = iter(views)
    function(views[0])
    benchmark.pedantic(function, setup=lambda: ((next(upcoming),), {}), rounds=len(views))


@pytest.mark.parametrize("seats", TABLES)
def test_baseline_legal_moves(benchmark, seats):
    each_once(benchmark, lambda view: view.legal(), decisions(seats))


@pytest.mark.parametrize("seats", TABLES)
@pytest.mark.parametrize("level", LEVELS)
def test_a_move(benchmark, level, seats):
    each_once(benchmark, lambda view: choose(level, view, 0, THINK), decisions(seats))


def test_appraising_a_move(benchmark):
    each_once(benchmark, lambda view: appraise(view, 0, THINK), decisions(2)[::5])


def test_solving_an_endgame(benchmark):
    endgames = [view for view in decisions(2) if is_endgame(view.public)]
    each_once(benchmark, lambda view: Solver(view, 1_000_000).best(view.public), endgames)
