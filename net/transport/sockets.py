"""The `Network` of a real computer: listening, dialling, and the tasks that discovery runs in."""

import asyncio
import contextlib
import socket
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from ipaddress import IPv4Address
from typing import Any

from net.protocol import limits
from net.protocol.entries import Identity
from net.protocol.reasons import Cause
from net.protocol.table import Advert, Contact
from net.runtime.clock import Handle
from net.transport import certificate, discovery
from net.transport.addresses import own_addresses
from net.transport.network import Stream, Target
from net.transport.tls import TlsStream

_CLOSING_TIME = 0.6
_EVERY_INTERFACE = "0.0.0.0"


class Job:
    """A `Handle` on a task."""

    def __init__(self, task: asyncio.Task[None]) -> None:
        self._task = task

    def cancel(self) -> None:
        self._task.cancel()


class Port:
    """A `Listener`. It binds at once, so that a port in use is the caller's to report."""

    def __init__(self, interface: str | None, port: int, fingerprint: bytes) -> None:
        self.socket = socket.create_server((interface or "", port))
        # What was bound, since `interface` may be a name such as localhost.
        interface = interface and self.socket.getsockname()[0]
        self._number: int = self.socket.getsockname()[1]
        self._interface = interface
        self._fingerprint = fingerprint
        self._server: asyncio.Server | None = None
        self._proven: set[str] = set()

    def contact(self) -> Contact:
        return Contact(
            own_addresses(self._interface, self._proven), self._number, self._fingerprint
        )

    def reached(self, stream: TlsStream) -> None:
        """A window on this computer can reach any of its addresses, and so proves none."""
        if stream.address != stream.own_address:
            self._proven.add(stream.own_address)

    async def serve(self, stream: Callable[[], TlsStream]) -> None:
        if self.socket.fileno() != -1:
            loop = asyncio.get_running_loop()
            self._server = await loop.create_server(stream, sock=self.socket, start_serving=False)
            await self._server.start_serving()

    def cancel(self) -> None:
        (self._server or self.socket).close()


class Sockets:
    """With an `interface`, nothing is announced, sought or accepted on any other address."""

    def __init__(self, interface: str | None) -> None:
        self._interface = None if interface == _EVERY_INTERFACE else interface
        self._context = certificate.client_context()
        self._tasks: set[asyncio.Task[None]] = set()
        self._streams: set[TlsStream] = set()
        self._advert: Advert | None = None
        self._announcer: Job | None = None

    def identity(self) -> Identity:
        return certificate.new_identity()

    def listen(self, identity: Identity, port: int, accept: Callable[[Stream], None]) -> Port:
        context = certificate.server_context(identity)
        listener = Port(self._interface, port, identity.fingerprint)

        def opened(stream: TlsStream) -> None:
            self._track(stream)
            accept(stream)

        self._start(listener.serve(lambda: TlsStream(context, opened, listener.reached)))
        return listener

    def dial(self, target: Target, answer: Callable[[Stream | Cause], None]) -> Handle:
        return self._start(self._dial(target, answer))

    def announce(self, advert: Advert | None) -> None:
        self._advert = advert or self._advert
        if advert and not self._announcer:
            self._announcer = self._start(discovery.announce(self._announced, self._interface))
        elif not advert and self._announcer:
            self._announcer.cancel()
            self._announcer = None

    def browse(self, found: Callable[[tuple[Advert, ...]], None]) -> Handle:
        return self._start(discovery.Sweeper(found, self._interface).run())

    async def close(self) -> None:
        """Give goodbyes a moment to leave, then drop whatever is left."""
        for task in self._tasks:
            if not task.cancelling():
                task.cancel()
        if unfinished := [*self._tasks, *(stream.gone for stream in self._streams)]:
            await asyncio.wait(unfinished, timeout=_CLOSING_TIME)
        for stream in list(self._streams):
            stream.abort()
        await asyncio.sleep(0)

    def _announced(self) -> Advert:
        assert self._advert
        return self._advert

    def _start(self, work: Coroutine[Any, Any, None]) -> Job:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return Job(task)

    def _track(self, stream: TlsStream) -> None:
        self._streams.add(stream)
        stream.gone.add_done_callback(lambda _: self._streams.discard(stream))

    async def _dial(self, target: Target, answer: Callable[[Stream | Cause], None]) -> None:
        try:
            async with asyncio.timeout(limits.HANDSHAKE_TIME):
                result = await self._connect(target)
        except socket.gaierror, UnicodeError:
            result = Cause.BAD_ADDRESS
        except ConnectionRefusedError:
            result = Cause.NO_TABLE
        except OSError:
            result = Cause.UNREACHABLE
        answer(result)

    async def _connect(self, target: Target) -> Stream | Cause:
        loop = asyncio.get_running_loop()
        secure = loop.create_future()
        address = await _resolve(target.address)
        _, stream = await loop.create_connection(
            lambda: TlsStream(self._context, self._track, secure.set_result), address, target.port
        )
        with contextlib.ExitStack() as failure:
            failure.callback(stream.abort)
            await asyncio.wait([secure, stream.gone], return_when=asyncio.FIRST_COMPLETED)
            if stream.gone.done():
                return Cause.NOT_DURAK
            if target.pin not in (None, stream.fingerprint):
                return Cause.IMPOSTOR
            failure.pop_all()
        return stream


async def _resolve(name: str) -> str:
    with contextlib.suppress(ValueError):
        return str(IPv4Address(name))
    found: Future[str] = Future()
    found.set_running_or_notify_cancel()

    def look_up() -> None:
        try:
            found.set_result(socket.gethostbyname(name))
        except (OSError, UnicodeError) as error:
            found.set_exception(error)

    # A look-up cannot be interrupted, and Python would wait for an executor's thread at exit.
    threading.Thread(target=look_up, name="resolver", daemon=True).start()
    return await asyncio.wrap_future(found)
