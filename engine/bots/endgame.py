"""Choosing a move with the solver: the best result, or in a lost game the best trap."""

from engine.moves import Move
from engine.public import Public
from engine.solver import OverBudgetError, Solver, Value, after, is_solvable
from engine.view import View

# How many of the foe's decisions a trap may lie ahead, and the positions spent on finding one.
TRAP_DEPTH = 4
TRAP_BUDGET = 4000


def endgame_move(view: View, budget: int, preferred: list[Move]) -> Move:
    """Perfect play where it can be found. Otherwise the first preferred move not refuted."""
    public = view.public
    if not is_solvable(public) or public.turn != view.seat:
        return preferred[0]
    return solved_move(view, budget, preferred)[0]


def solved_move(view: View, budget: int, preferred: list[Move]) -> tuple[Move, Value | None]:
    """For the seat that is asked in a solvable position. With the position's value, if proven."""
    public, solver = view.public, Solver(view, budget)
    moves = list(dict.fromkeys([*preferred, *solver.moves(public)]))
    drawing = None
    for move in moves:
        value = solver.value(after(public, move))
        if value is Value.WIN:
            return move, value
        if value is None:
            return drawing or move, None
        if value is Value.DRAW:
            drawing = drawing or move
    return (drawing, Value.DRAW) if drawing else (_trickiest(solver, public, moves), Value.LOSS)


def _trickiest(solver: Solver, public: Public, moves: list[Move]) -> Move:
    solver.budget = min(solver.budget, TRAP_BUDGET)
    best = moves[0]
    try:
        for depth in range(1, TRAP_DEPTH + 1):
            hopes = [_hope(solver, after(public, move), depth) for move in moves]
            best = moves[hopes.index(max(hopes))]
    except OverBudgetError:
        pass  # The deepest look that was finished stands.
    return best


def _hope(solver: Solver, public: Public, depth: int) -> float:
    """The chance that a person throws the win away within this many decisions."""
    solver.budget -= 1
    escapes = solver.reaches(public, Value.DRAW)
    if escapes is None or solver.budget < 0:
        raise OverBudgetError
    if escapes or not depth or public.durak is not None:
        return float(escapes)
    moves = solver.moves(public)
    if public.turn == solver.seat or len(moves) == 1:
        return max(_hope(solver, after(public, move), depth) for move in moves)
    # People mostly make the natural move, which the solver lists first.
    weights = [1 / place for place in range(1, len(moves) + 1)]
    hopes = [_hope(solver, after(public, move), depth - 1) for move in moves]
    return sum(weight * hope for weight, hope in zip(weights, hopes, strict=True)) / sum(weights)
