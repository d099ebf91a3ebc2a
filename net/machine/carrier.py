"""What the rest of `net` needs from a computer: time, bytes, and somewhere for bots to think.

`net.lan` provides these with asyncio, TLS and zeroconf, and the tests do so on a virtual
clock. Every callback runs on the clock's thread, and never from inside the call that caused it.
"""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Protocol

from msgspec import Struct

from engine.bots import Level
from engine.moves import Move
from engine.view import View
from net.reasons import Cause
from net.table import Advert, Contact
from net.wire.values import Digest


class Handle(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    """The part of an asyncio loop that tells the time and sets alarms."""

    def time(self) -> float: ...
    def call_later(self, delay: float, callback: Callable[[], object], /) -> Handle: ...


class Identity(Struct, frozen=True):
    """A program's own certificate and key."""

    pem: bytes
    fingerprint: Digest


class Receiver(Protocol):
    def received(self, data: bytes) -> None: ...
    def lost(self) -> None: ...


class Wire(Protocol):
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
    def listen(self, identity: Identity, port: int, accept: Callable[[Wire], None]) -> Listener:
        """Port 0 is any free one. Raises `OSError`."""

    def dial(self, target: Target, answer: Callable[[Wire | Cause], None]) -> Handle:
        """`answer` is called once, unless the attempt is cancelled first."""

    def announce(self, advert: Advert | None) -> None: ...
    def browse(self, found: Callable[[tuple[Advert, ...]], None]) -> Handle: ...


@dataclass(frozen=True)
class Problem:
    """The arguments of `engine.bots.choose`, and which time of asking this is."""

    level: Level
    view: View
    seed: int
    think: float
    attempt: int = 1


class Machine(Protocol):
    """One program's share of a computer. Only `post`, `pump` and `stop` are for other threads."""

    @property
    def clock(self) -> Clock: ...
    @property
    def network(self) -> Network | None: ...
    @property
    def holdings(self) -> ExitStack:
        """What is let go when the machine stops, however it stops."""

    def random_bytes(self, count: int) -> bytes: ...
    def think(self, problem: Problem, answer: Callable[[Move | None], None]) -> None:
        """The answer is None if the bot fails. One that hangs never answers."""

    def post(self, action: Callable[[], object]) -> None: ...
    def pump(self) -> None:
        """Do what is due, if the machine has no thread of its own. Raises what its thread did."""

    def stop(self, last: Callable[[], object]) -> None:
        """Run `last`, then end every thread and process."""
