"""Rush: endgames against the clock, and a rating for whoever solves them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

SECONDS: Final = 180.0
PENALTY: Final = 10.0
# Every so many right answers in a row buy time, and each time a little more.
COMBO: Final = 3
LEAST_BONUS, MOST_BONUS = 5.0, 15.0
FIRST_RATING: Final = 1000
_STAKE: Final = 32  # Elo's K
_STEP: Final = 0.025  # the share of all the puzzles by which each right answer climbs


@dataclass
class Rush:
    seconds: float = SECONDS
    solved: int = 0
    combo: int = 0

    def answer(self, is_right: bool) -> float:
        """The seconds won, or lost."""
        self.solved += is_right
        self.combo = (self.combo + 1) * is_right
        runs, rest = divmod(self.combo, COMBO)
        change = (0 if rest else min(LEAST_BONUS * runs, MOST_BONUS)) if is_right else -PENALTY
        self.seconds = max(0.0, self.seconds + change)
        return change

    def within_reach[T](self, unseen: Sequence[T]) -> Sequence[T]:
        """Of puzzles that rise in difficulty, those from which the next is drawn."""
        width = max(1, round(len(unseen) * 2 * _STEP))
        first = min(round(len(unseen) * _STEP * self.solved), len(unseen) - width)
        return unseen[first : first + width]


def rated(player: int, puzzle: int, is_solved: bool) -> int:
    """The player's rating after a first try."""
    expected = 1 / (1 + 10 ** ((puzzle - player) / 400))
    return round(player + _STAKE * (is_solved - expected))
