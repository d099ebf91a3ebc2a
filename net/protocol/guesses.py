"""Slows down whoever guesses at a password or a code."""

from net.protocol import limits

_REMEMBERED_ADDRESSES = 1024


class Guesses:
    def __init__(self) -> None:
        # For each address that guessed wrong: when it may try again, and the delay after that.
        self._penalties: dict[str, tuple[float, float]] = {}

    def is_barred(self, address: str, now: float) -> bool:
        return address in self._penalties and now < self._penalties[address][0]

    def note(self, address: str, now: float, is_right: bool) -> bool:
        _, delay = self._penalties.pop(address, (0.0, limits.FIRST_PASSWORD_DELAY))
        if not is_right:
            if len(self._penalties) >= _REMEMBERED_ADDRESSES:
                del self._penalties[next(iter(self._penalties))]
            self._penalties[address] = now + delay, min(2 * delay, limits.LONGEST_PASSWORD_DELAY)
        return is_right
