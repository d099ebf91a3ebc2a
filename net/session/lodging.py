"""A guest who lives in the host's own program, as a phone's player does.

It has a client of its own, and the room cannot tell it from any other guest.
"""

from collections.abc import Callable
from typing import NamedTuple

from net.protocol import messages as m
from net.protocol.entries import Head
from net.protocol.keys import Passkey
from net.protocol.reasons import Cause
from net.protocol.table import Profile
from net.protocol.values import RoleName, digest
from net.saves.journal import Journal
from net.session.hosting import LanHost
from net.session.place import Place, Report, Role


class Lodging(NamedTuple):
    """Who a lodger is. The token stands for both the seat and the person."""

    token: bytes
    profile: Profile
    address: str  # of the device, whose wrong passwords are slowed
    watch: bool = False
    passkey: Passkey | None = None


class _Hatch(NamedTuple):
    send: Callable[[m.Message], None]
    close: Callable[[], None]


class Lodger(Role):
    def __init__(self, place: Place, host: LanHost, address: str) -> None:
        self._place, self._address = place, address
        self._speak = host.lodge(_Hatch(self._receive, lambda: place.end(Cause.UNREACHABLE)))

    def send(self, message: m.Message) -> bool:
        """A moment later, since the room may be in the middle of telling the others."""
        self._place.machine.post(lambda: self._speak(message, self._address))
        return True

    def say_goodbye(self, for_good: bool, is_back_soon: bool) -> None:
        self.send(m.Bye(for_good))

    def _receive(self, message: m.Message) -> None:
        if isinstance(message, m.Farewell | m.Locked):
            self._place.end(message.cause if isinstance(message, m.Farewell) else Cause.PASSWORD)
        elif self._place.role is self:
            self._place.receive(message)


def lodge(home: Place, lodging: Lodging, report: Report) -> Place:
    head = Head(
        role=RoleName.GUEST,
        profile=lodging.profile,
        token=lodging.token,
        passkey=lodging.passkey,
        watch=lodging.watch,
        secret=digest(b"durak lodger " + lodging.token),
    )
    place = Place(home.machine, Journal(None), head, report, home.random_bytes)
    if isinstance(home.role, LanHost):
        place.role = Lodger(place, home.role, lodging.address)
        place.role.send(place.hello(home.head.fingerprint))
    else:
        place.end(Cause.UNREACHABLE)
    return place
