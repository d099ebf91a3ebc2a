"""What a table runs on: a clock, a network, and somewhere for bots to think."""

import contextlib
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any
lazy import asyncio
lazy import logging
lazy import traceback

from engine.moves import Move
from net.protocol.pacing import Problem
from net.runtime.clock import Clock, Schedule
from net.runtime.worker import Worker
from net.transport.network import Network
lazy from net.transport.sockets import Sockets

QUICK_LEVELS = ("novice", "casual")
# Long enough for a save to be released before the menu looks for it; it takes about 1 ms.
_RELEASE_TIME = 0.25


class Machine:
    """One program's share of a computer. Only `post`, `pump` and `stop` are for other threads.

    This one runs inside `pump`, with no thread or network: even asyncio's loop would open sockets.
    """

    network: Network | None = None

    def __init__(self) -> None:
        self._schedule = Schedule(time.monotonic())
        self.clock: Clock = self._schedule
        self.holdings = contextlib.ExitStack()  # let go when it stops, however it stops
        self._actions: deque[Callable[[], object]] = deque()
        self._worker = Worker()
        self.holdings.callback(self._worker.close)

    def random_bytes(self, count: int) -> bytes:
        return secrets.token_bytes(count)

    def think(self, problem: Problem, answer: Callable[[Move | None], None]) -> None:
        """The answer is None if the bot fails. One that hangs is ended by the next attempt."""

        def done(job: Future[Move]) -> None:
            if not job.cancelled():
                self.post(lambda: answer(None if job.exception() else job.result()))

        if problem.attempt > 1:
            self._worker.close()
        if problem.level in QUICK_LEVELS:
            self.post(lambda: answer(problem.solve()))
        else:
            self._worker.submit(problem.solve).add_done_callback(done)

    def post(self, action: Callable[[], object]) -> None:
        self._actions.append(action)

    def pump(self) -> None:
        """Do what is due."""
        self._schedule.catch_up(time.monotonic())
        self._act()
        self._schedule.catch_up(time.monotonic())

    def stop(self, last: Callable[[], object]) -> None:
        """Run `last`, then end every thread and process."""
        with self.holdings:
            self.pump()
            last()

    def _act(self) -> None:
        # Only those already waiting, or bots with no pace would play a whole game in one go.
        for _ in range(len(self._actions)):
            self._actions.popleft()()


class LanMachine(Machine):
    """Carries bytes and time in a background thread, which also does the slow imports."""

    def __init__(self, interface: str | None) -> None:
        super().__init__()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._error: BaseException | None = None
        self.thread = threading.Thread(target=self._run, args=[interface], name="lan", daemon=True)
        self.thread.start()

    def post(self, action: Callable[[], object]) -> None:
        super().post(action)
        if self._loop:
            with contextlib.suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(self._act)

    def pump(self) -> None:
        """Raises what the thread did."""
        error, self._error = self._error, None
        if error:
            raise error

    def stop(self, last: Callable[[], object]) -> None:
        released = threading.Event()

        def finish() -> None:
            self._stopping.set()
            with self.holdings:
                last()
            released.set()

        self.post(finish)
        released.wait(_RELEASE_TIME)

    def _run(self, interface: str | None) -> None:
        try:
            with self.holdings:
                # Windows' own loop closes a listening port for good if a caller hangs up too soon.
                asyncio.run(self._serve(interface), loop_factory=asyncio.SelectorEventLoop)
        except Exception as error:
            self._error = self._error or error

    async def _serve(self, interface: str | None) -> None:
        self._stopping = asyncio.Event()
        self.network = sockets = Sockets(interface)
        self.clock = self._loop = asyncio.get_running_loop()
        self._loop.set_exception_handler(self._note_error)
        self._loop.call_soon(self._act)
        await self._stopping.wait()
        await sockets.close()

    def _note_error(self, _: object, context: dict[str, Any]) -> None:
        """A fault in this package's own code is kept for `pump`. A library's is only logged."""
        error = context.get("exception")
        frames = traceback.walk_tb(error.__traceback__) if error else ()
        if any(frame.f_globals["__name__"].startswith("net.") for frame, _ in frames):
            self._error = self._error or error
        else:
            logging.getLogger(__name__).debug(context["message"], exc_info=error)
