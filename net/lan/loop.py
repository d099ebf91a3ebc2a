"""The asyncio loop of a LAN machine's thread, from its start to its orderly end."""

import asyncio
import logging
import traceback
from collections.abc import Callable
from typing import Any

from net.lan.sockets import Sockets

_log = logging.getLogger(__name__)


class Loop:
    """`failed` hears of every error that passed through this package's own code."""

    def __init__(self, interface: str | None, failed: Callable[[BaseException], None]) -> None:
        # Windows' own loop closes a listening port for good if a caller hangs up too soon.
        self.loop = asyncio.SelectorEventLoop()
        self.loop.set_exception_handler(self._report)
        self.sockets = Sockets(interface)
        self._failed = failed
        self._stopping = asyncio.Event()

    def run(self, started: Callable[[], None]) -> None:
        self.loop.call_soon(started)
        with asyncio.Runner(loop_factory=lambda: self.loop) as runner:
            runner.run(self._stopping.wait())
            runner.run(self.sockets.close())

    def stop(self) -> None:
        self._stopping.set()

    def _report(self, _: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        error = context.get("exception")
        frames = traceback.walk_tb(error.__traceback__) if error else ()
        if error and any(frame.f_globals["__name__"].startswith("net.") for frame, _ in frames):
            self._failed(error)
        else:
            _log.debug(context["message"], exc_info=error)
