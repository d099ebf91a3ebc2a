"""One TLS connection over asyncio, with a bounded send queue.

asyncio's own TLS hides a connection until its handshake is over, so it could not be counted or
evicted before then, and it keeps a 256 KiB buffer for each.
"""

import asyncio
import contextlib
import socket
import ssl
from collections.abc import Callable
from typing import cast

from net.protocol import limits
from net.protocol.values import digest
from net.transport.network import Receiver

_READ_SIZE = 16 * 1024
# Left alone, the system would quietly queue megabytes more for a reader that has stopped.
_SYSTEM_QUEUE = 64 * 1024
_GOODBYE_TIME = 2.0


class TlsStream(asyncio.Protocol):
    """A `Stream`. `opened` hears of the connection, and `secured` of the end of its handshake."""

    _transport: asyncio.Transport

    def __init__(
        self,
        context: ssl.SSLContext,
        opened: Callable[[TlsStream], None],
        secured: Callable[[TlsStream], None] = lambda _: None,
    ) -> None:
        self.address = ""
        self.own_address = ""
        self.fingerprint = b""
        self.receiver: Receiver | None = None
        self._loop = asyncio.get_running_loop()
        self.gone: asyncio.Future[None] = self._loop.create_future()
        self._opened, self._secured = opened, secured
        self._incoming, self._outgoing = ssl.MemoryBIO(), ssl.MemoryBIO()
        serving = context.protocol == ssl.PROTOCOL_TLS_SERVER
        self._tls = context.wrap_bio(self._incoming, self._outgoing, server_side=serving)
        self._is_secure = False
        self._goodbye: asyncio.TimerHandle | None = None

    def write(self, data: bytes) -> None:
        if not self._is_secure or self._goodbye or self._transport.is_closing():
            return
        self._tls.write(data)
        self._transport.write(self._outgoing.read())
        if self._transport.get_write_buffer_size() > limits.SEND_QUEUE:
            self.abort()

    def close(self) -> None:
        self.receiver = None
        if not self._is_secure:
            self.abort()
        elif not self._goodbye and not self._transport.is_closing():
            # Closing outright would answer the peer's next ping with a reset, which can destroy
            # our last words before they are read. So half close, and let the peer hang up.
            self._goodbye = self._loop.call_later(_GOODBYE_TIME, self.abort)
            with contextlib.suppress(OSError):
                self._transport.write_eof()

    def abort(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self.address = (transport.get_extra_info("peername") or ("",))[0]
        self.own_address = (transport.get_extra_info("sockname") or ("",))[0]
        with contextlib.suppress(OSError):
            connection = transport.get_extra_info("socket")
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SYSTEM_QUEUE)
        self._opened(self)
        self.data_received(b"")

    def data_received(self, data: bytes) -> None:
        if self._goodbye or self._transport.is_closing():
            return
        self._incoming.write(data)
        try:
            if not self._is_secure:
                self._shake_hands()
            while self.receiver and (self._incoming.pending or self._tls.pending()):
                if not (plain := self._tls.read(_READ_SIZE)):
                    raise ssl.SSLZeroReturnError
                self.receiver.received(plain)
        except ssl.SSLWantReadError:
            pass
        except ssl.SSLError:
            self.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._goodbye:
            self._goodbye.cancel()
        self.gone.set_result(None)
        receiver, self.receiver = self.receiver, None
        if receiver:
            receiver.lost()

    def _shake_hands(self) -> None:
        try:
            self._tls.do_handshake()
        finally:
            self._transport.write(self._outgoing.read())
        self._is_secure = True
        self.fingerprint = digest(self._tls.getpeercert(binary_form=True) or b"")
        self._secured(self)
