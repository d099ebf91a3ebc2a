"""Players that are given only a `View`."""

from random import Random
from typing import Literal, get_args

from engine.bots.budget import SOLVER_POSITIONS
from engine.moves import DONE, Move
lazy from engine.bots.casual import casual_move
lazy from engine.bots.endgame import endgame_move
lazy from engine.bots.expert import expert_move
lazy from engine.bots.guile import with_guile
lazy from engine.bots.master import master_move
lazy from engine.bots.novice import novice_move
lazy from engine.view import View

type Level = Literal["novice", "casual", "expert", "master"]
LEVELS: tuple[Level, ...] = get_args(Level.__value__)


def choose(level: Level, view: View, seed: int, think: float) -> Move:
    """A move for a seat that has one. The same arguments always give the same move.

    `think` is about the most seconds to spend. It is turned into a count of positions, so a slow
    machine takes longer and plays no worse.
    """
    move = honest_move(level, view, seed, think)
    return with_guile(LEVELS.index(level), view, move) if view.public.is_watched else move


def honest_move(level: Level, view: View, seed: int, think: float) -> Move:
    """As `choose`, but it neither lays a false card nor catches one."""
    if view.public.is_watched:
        view = view.honest()
        if not view.legal():
            return DONE  # It was only given time to look.
    if level == "casual" or len(view.legal()) == 1:
        return casual_move(view)
    if level == "novice":
        return novice_move(view, Random(seed))
    if level == "expert":
        return endgame_move(view, int(think * SOLVER_POSITIONS), [expert_move(view)])
    return master_move(view, seed, think)
