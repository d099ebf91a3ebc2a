"""Who may come in: the password, with slowed retries, and those whom the host has removed."""

from net.protocol import limits
from net.protocol.keys import Proof
from net.protocol.messages import Farewell, Hello, Locked
from net.protocol.reasons import Cause
from net.protocol.table import Table
from net.protocol.values import digest

_REMEMBERED_ADDRESSES = 1024


class Door:
    """`fingerprint` is that of the host's certificate."""

    def __init__(self, fingerprint: bytes) -> None:
        self.fingerprint = fingerprint
        # For each address that guessed wrong: when it may try again, and the delay after that.
        self._penalties: dict[str, tuple[float, float]] = {}

    def key_of(self, proof: Proof | None) -> bytes | None:
        return proof.key_shown_to(self.fingerprint) if proof else None

    def objection(
        self, table: Table, hello: Hello, address: str, now: float
    ) -> Farewell | Locked | None:
        """Why somebody who has no place at the table cannot have one."""
        if {digest(hello.token), self.key_of(hello.person)} & set(table.banned):
            return Farewell(Cause.REMOVED)
        if not table.padlock:
            return None
        if not hello.password:
            return Locked(table.padlock.salt)
        barred_until, delay = self._penalties.get(address, (0.0, limits.FIRST_PASSWORD_DELAY))
        if now < barred_until:
            return Farewell(Cause.TOO_SOON)
        self._penalties.pop(address, None)
        if self.key_of(hello.password) == table.padlock.key:
            return None
        if len(self._penalties) >= _REMEMBERED_ADDRESSES:
            del self._penalties[next(iter(self._penalties))]
        self._penalties[address] = now + delay, min(2 * delay, limits.LONGEST_PASSWORD_DELAY)
        return Farewell(Cause.PASSWORD)
