"""What keeps other web pages, floods and dawdlers from costing more than their own connections."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from typing import cast

from aiohttp import web

from net import Allowance, limits

CONNECTIONS, CONNECTIONS_AN_ADDRESS = 256, 24
# A page's first load, with every card, is about a hundred requests.
REQUEST_RATE, REQUEST_BURST = limits.MESSAGE_RATE, 2 * limits.MESSAGE_BURST
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self';"
        " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_REMEMBERED_ADDRESSES = 1024


class Guards:
    def __init__(self) -> None:
        self._open: dict[asyncio.Transport, str] = {}  # the oldest first
        self._allowances: dict[str, Allowance] = {}

    def admit(self, transport: asyncio.Transport) -> None:
        """To make room, the address that has the most connections loses its oldest."""
        self._open = {each: at for each, at in self._open.items() if not each.is_closing()}
        self._open[transport] = (transport.get_extra_info("peername") or [""])[0]
        [(greediest, count)] = Counter(self._open.values()).most_common(1)
        if count > CONNECTIONS_AN_ADDRESS or len(self._open) > CONNECTIONS:
            next(each for each, at in self._open.items() if at == greediest).abort()

    def check(self, request: web.BaseRequest, cost: float) -> None:
        """Raises the refusal."""
        address = request.remote or ""
        if address not in self._allowances:
            if len(self._allowances) >= _REMEMBERED_ADDRESSES:
                del self._allowances[next(iter(self._allowances))]
            self._allowances[address] = Allowance(REQUEST_RATE, REQUEST_BURST)
        if not self._allowances[address].spend(time.monotonic(), cost):
            raise web.HTTPTooManyRequests(text="Too many requests. Wait a moment.")
        # Any name for this computer could be one that a web page elsewhere has pointed at it.
        own = "{}:{}".format(*request.get_extra_info("sockname", ("", 0)))
        if request.headers.get("Host") != own:
            raise web.HTTPMisdirectedRequest(text=f"This table answers only at http://{own}/")
        origin = request.headers.get("Origin")
        if origin != f"http://{own}" and (origin or request.method != "GET"):
            raise web.HTTPForbidden(text="Only this table's own page may speak to it.")

    def close(self) -> None:
        for transport in self._open:
            transport.abort()


class Doorway(asyncio.Protocol):
    """Counts a connection, and hands it to the web server."""

    def __init__(self, guards: Guards, handler: Callable[[], asyncio.Protocol]) -> None:
        self._guards, self._handler = guards, handler

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.set_protocol(handler := self._handler())
        handler.connection_made(transport)
        self._guards.admit(cast(asyncio.Transport, transport))
