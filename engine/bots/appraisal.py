"""`master`'s opinion of a seat's moves, from what that seat knows, for reviewing a game."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.bots.budget import NETWORK_POSITIONS, SOLVER_POSITIONS
from engine.bots.instinct import instinct
from engine.bots.playouts import Trials
from engine.moves import Move
from engine.solver import Solver, is_solvable
from engine.view import View

CANDIDATES = 3


@dataclass(frozen=True, slots=True)
class Appraisal:
    """The errors are standard errors of sampling. They leave out the network's own mistakes."""

    move: Move
    chance: float  # of escaping; a draw counts half
    error: float
    gap: float  # to the best move's chance
    gap_error: float  # small, because every move is tried in the same deals
    exact: bool


def chance(view: View) -> float:
    """The network's instant estimate of escaping, for a seat whose turn it is."""
    return instinct(view).chance


def appraise(view: View, seed: int, think: float, include: Iterable[Move] = ()) -> list[Appraisal]:
    """The likeliest few moves and those in `include`, the best first."""
    thoughts = instinct(view)
    moves = list(dict.fromkeys([*list(thoughts.moves)[:CANDIDATES], *include]))
    if is_solvable(view.public):
        if solved := _solve(view, moves, int(think * SOLVER_POSITIONS)):
            return solved
        think /= 2  # The solver has had its time.
    trials = Trials(view, thoughts, moves, seed)
    while trials.cost <= think * NETWORK_POSITIONS:
        trials.add_deals()
    moves.sort(key=trials.chance, reverse=True)
    return [
        Appraisal(move, *trials.chance(move), *trials.gap(moves[0], move), exact=False)
        for move in moves
    ]


def _solve(view: View, moves: list[Move], budget: int) -> list[Appraisal] | None:
    solver, chances = Solver(view, budget), {}
    if view.public.turn == view.seat:
        if (solution := solver.best(view.public)) is None:
            return None
        moves = [*moves, solution[1]]
    for move in moves:
        later = view.public.copy()
        later.advance(view.seat, move)
        if (value := solver.value(later)) is None:
            return None
        chances[move] = (1 + value) / 2
    best = max(chances.values())
    appraisals = [Appraisal(move, own, 0, best - own, 0, True) for move, own in chances.items()]
    return sorted(appraisals, key=lambda appraisal: appraisal.gap)
