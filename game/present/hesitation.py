"""How long to wait before saying Done for a player who has nothing to add.

A pause must prove nothing about a hand, so it is one of that player's own: as long as one that they
took before a Done when they did have a choice.
"""

from collections import deque
from random import Random

# A newcomer's, in seconds. The player's own take their places, one by one.
_USUAL = (1.5, 2.4, 1.1, 5.5, 1.8, 1.3, 3.2, 2.0, 1.0, 1.6)
_BLUR = 0.15
_LONGEST = 12.0  # anything longer was not spent in thought


class Hesitation:
    def __init__(self, rng: Random | None = None) -> None:
        self._pauses = deque(_USUAL, maxlen=len(_USUAL))
        self._rng = rng or Random()

    def note(self, seconds: float) -> None:
        self._pauses.append(min(seconds, _LONGEST))

    def draw(self) -> float:
        return self._rng.choice(self._pauses) * self._rng.uniform(1 - _BLUR, 1 + _BLUR)
