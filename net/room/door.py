"""Who may come in: the password, with slowed retries, and those whom the host has removed."""

import hmac

from net import limits
from net.reasons import Cause
from net.saving.entries import Evening
from net.wire.messages import Hello
from net.wire.values import digest

_REMEMBERED_ADDRESSES = 1024


class Door:
    def __init__(self) -> None:
        # For each address that guessed wrong: when it may try again, and the delay after that.
        self._penalties: dict[str, tuple[float, float]] = {}

    def objection(self, evening: Evening, hello: Hello, address: str, now: float) -> Cause | None:
        """Why somebody who has no place at the table cannot have one."""
        if digest(hello.token) in evening.banned:
            return Cause.REMOVED
        if not evening.password:
            return None
        if not hello.password:
            return Cause.PASSWORD
        barred_until, delay = self._penalties.get(address, (0.0, limits.FIRST_PASSWORD_DELAY))
        if now < barred_until:
            return Cause.TOO_SOON
        self._penalties.pop(address, None)
        if hmac.compare_digest(hello.password, evening.password):
            return None
        if len(self._penalties) >= _REMEMBERED_ADDRESSES:
            del self._penalties[next(iter(self._penalties))]
        self._penalties[address] = now + delay, min(2 * delay, limits.LONGEST_PASSWORD_DELAY)
        return Cause.PASSWORD
