"""What the rest of `net` needs from a network. The tests provide it in memory.

Every callback runs on the clock's thread, and never from inside the call that caused it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from net.protocol.entries import Identity
from net.protocol.reasons import Cause
from net.protocol.table import Advert, Contact
from net.runtime.clock import Handle


class Receiver(Protocol):
    def received(self, data: bytes) -> None: ...
    def lost(self) -> None: ...


class Stream(Protocol):
    """An encrypted stream. It stays quiet until it has a receiver."""

    address: str
    fingerprint: bytes  # of the end that was dialled
    receiver: Receiver | None

    def write(self, data: bytes) -> None: ...
    def close(self) -> None:
        """Hang up after what was written, and tell the receiver nothing more."""


@dataclass(frozen=True)
class Target:
    """Where to dial. With no `pin`, any certificate is accepted and becomes the pin."""

    address: str
    port: int
    pin: bytes | None


def targets(contact: Contact) -> list[Target]:
    return [Target(address, contact.port, contact.fingerprint) for address in contact.addresses]


class Listener(Handle, Protocol):
    def contact(self) -> Contact: ...


class Network(Protocol):
    def identity(self) -> Identity: ...
    def listen(self, identity: Identity, port: int, accept: Callable[[Stream], None]) -> Listener:
        """Port 0 is any free one. Raises `OSError`."""

    def dial(self, target: Target, answer: Callable[[Stream | Cause], None]) -> Handle:
        """`answer` is called once, unless the attempt is cancelled first."""

    def announce(self, advert: Advert | None) -> None: ...
    def browse(self, found: Callable[[tuple[Advert, ...]], None]) -> Handle: ...
