"""An even match: the bots grow stronger after each escape, and weaker after each loss."""

from typing import Final

from engine.bots import LEVELS, Level

# A level is this many rungs high, so that one unlucky deal does not change it.
RUNGS_A_LEVEL: Final = 2
RUNGS: Final = RUNGS_A_LEVEL * len(LEVELS)


def level_at(rung: int) -> Level:
    return LEVELS[rung // RUNGS_A_LEVEL]


def next_rung(rung: int, level: Level, fate: float) -> int:
    """After a game against that level, which the player may have chosen. A draw is a half."""
    if level_at(rung) != level:
        rung = LEVELS.index(level) * RUNGS_A_LEVEL
    return min(max(rung + round(2 * fate - 1), 0), RUNGS - 1)
