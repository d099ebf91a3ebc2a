"""Who may come in: the password, with slowed retries, and those whom the host has removed."""

from net.protocol.guesses import Guesses
from net.protocol.keys import Proof
from net.protocol.messages import Farewell, Hello, Locked
from net.protocol.reasons import Cause
from net.protocol.table import Table
from net.protocol.values import digest


class Door:
    """`fingerprint` is that of the host's certificate."""

    def __init__(self, fingerprint: bytes) -> None:
        self.fingerprint = fingerprint
        self._guesses = Guesses()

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
        if self._guesses.is_barred(address, now):
            return Farewell(Cause.TOO_SOON)
        is_right = self.key_of(hello.password) == table.padlock.key
        return None if self._guesses.note(address, now, is_right) else Farewell(Cause.PASSWORD)
