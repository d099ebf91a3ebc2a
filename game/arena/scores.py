"""What each entrant achieved, with 95% intervals."""

from dataclasses import dataclass
from typing import NamedTuple

Z_95 = 1.96


class Rate(NamedTuple):
    """A share of the games, and the interval in which the true share probably lies."""

    share: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.share:.1%} ({self.low:.1%} to {self.high:.1%})"


def rate(count: float, games: int) -> Rate:
    """Wilson's interval, which stays sound near 0% and 100%."""
    share, spread = count / games, Z_95**2 / games
    middle = (share + spread / 2) / (1 + spread)
    half = (spread * share * (1 - share) + spread**2 / 4) ** 0.5 / (1 + spread)
    return Rate(share, max(0.0, middle - half), min(1.0, middle + half))


@dataclass
class Showing:
    """One entrant's games. A forfeit also counts as being the durak."""

    name: str
    games: int = 0
    duraks: int = 0
    draws: int = 0
    forfeits: int = 0

    @property
    def durak_rate(self) -> Rate:
        return rate(self.duraks, self.games)

    @property
    def score(self) -> Rate:
        """One point for an escape, and half for a draw."""
        return rate(self.games - self.duraks - self.draws / 2, self.games)
