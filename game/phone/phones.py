"""A host's invitation to phones. Nothing listens before it, or after it is closed."""

import secrets
import socket
from copy import replace
from threading import Thread
lazy import asyncio

lazy import segno

from net import Invitation, Session, limits
lazy from game.phone.reception import Claim, Reception
lazy from game.phone.server import serve

USUAL_PORT = limits.DEFAULT_PORT + 1
CODE_DIGITS = 6
_SECRET_BYTES = 16
_TIME_TO_CLOSE = 1.0


class Phones:
    """Goes on with the session's own invitation, if it has one. Raises `OSError`."""

    def __init__(self, host: Session, may_claim: bool = True) -> None:
        """If phones `may_claim` a lost seat, somebody must be there to `settle` it."""
        kept, address = host.state.invitation, host.state.interface or ""
        try:
            listener = socket.create_server((address, kept.port if kept else USUAL_PORT))
        except OSError:
            listener = socket.create_server((address, 0))
        port = listener.getsockname()[1]
        self._host, self._loop = host, asyncio.SelectorEventLoop()
        self._reception = Reception(
            host, replace(kept, port=port) if kept else _new(port), may_claim
        )
        self._closing = asyncio.Event()
        host.keep_invitation(self.invitation)
        self._thread = Thread(target=self._run, args=[listener], name="phones", daemon=True)
        self._thread.start()

    @property
    def invitation(self) -> Invitation:
        return self._reception.invitation

    @property
    def addresses(self) -> list[str]:
        """As a phone would type them, the likeliest first."""
        computers = (each.rpartition(":")[0] for each in self._host.state.addresses)
        return [f"{computer}:{self.invitation.port}" for computer in computers]

    @property
    def has_been_reached(self) -> bool:
        return self._reception.has_been_reached

    @property
    def claim(self) -> Claim | None:
        return next(iter(self._reception.claims), None)

    def link(self, address: str) -> str:
        """A browser keeps what follows the # to itself."""
        return f"http://{address}/#i={self.invitation.secret}"

    def qr_code(self, address: str) -> segno.QRCode:
        return segno.make(self.link(address), error="m")

    def settle(self, claim: Claim, is_granted: bool) -> None:
        self._loop.call_soon_threadsafe(self._reception.settle, claim, is_granted)

    def renew(self) -> None:
        """The old link and code admit nobody new. Phones that have seats keep them."""
        self._reception.invitation = _new(self.invitation.port)
        self._host.keep_invitation(self.invitation)

    def withdraw(self) -> None:
        self._host.keep_invitation(None)
        self.close()

    def close(self) -> None:
        """A resumed table invites them again."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join(_TIME_TO_CLOSE)

    def _run(self, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(serve(listener, self._reception, self._closing))


def _new(port: int) -> Invitation:
    code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
    return Invitation(port, secrets.token_urlsafe(_SECRET_BYTES), code)
