"""The two real `Machine`s: one that runs inside `poll` for solo play, and one with a thread."""

import contextlib
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable

from engine.moves import Move
from net.machine.carrier import Clock, Network, Problem
from net.machine.schedule import Schedule
from net.machine.thinker import Thinker
lazy from net.lan.loop import Loop

# Long enough for a save to be released before the menu looks for it; it takes about 1 ms.
_RELEASE_TIME = 0.25


class _RealMachine:
    def __init__(self) -> None:
        self._actions: deque[Callable[[], object]] = deque()
        self._thinker = Thinker(self.post)
        self.holdings = contextlib.ExitStack()
        self.holdings.callback(self._thinker.close)

    def random_bytes(self, count: int) -> bytes:
        return secrets.token_bytes(count)

    def think(self, problem: Problem, answer: Callable[[Move | None], None]) -> None:
        self._thinker.think(problem, answer)

    def post(self, action: Callable[[], object]) -> None:
        self._actions.append(action)

    def _act(self) -> None:
        # Only those already waiting, or bots with no pace would play a whole game in one go.
        for _ in range(len(self._actions)):
            self._actions.popleft()()


class SoloMachine(_RealMachine):
    """Has no thread and no network. Even asyncio's loop would open a pair of sockets."""

    network = None

    def __init__(self) -> None:
        super().__init__()
        self.clock = Schedule(time.monotonic())

    def pump(self) -> None:
        self.clock.catch_up(time.monotonic())
        self._act()
        self.clock.catch_up(time.monotonic())

    def stop(self, last: Callable[[], object]) -> None:
        with self.holdings:
            self._act()
            self.clock.catch_up(self.clock.time())
            last()


class LanMachine(_RealMachine):
    """Carries bytes and time in a background thread, which also does the slow imports."""

    _loop: Loop | None = None

    def __init__(self, interface: str | None) -> None:
        super().__init__()
        self._error: BaseException | None = None
        self.thread = threading.Thread(target=self._run, args=[interface], name="lan", daemon=True)
        self.thread.start()

    @property
    def clock(self) -> Clock:
        assert self._loop
        return self._loop.loop

    @property
    def network(self) -> Network:
        assert self._loop
        return self._loop.sockets

    def post(self, action: Callable[[], object]) -> None:
        super().post(action)
        if self._loop:
            with contextlib.suppress(RuntimeError):  # the loop has closed
                self._loop.loop.call_soon_threadsafe(self._act)

    def pump(self) -> None:
        error, self._error = self._error, None
        if error:
            raise error

    def stop(self, last: Callable[[], object]) -> None:
        released = threading.Event()

        def finish() -> None:
            assert self._loop
            self._loop.stop()
            with self.holdings:
                last()
            released.set()

        self.post(finish)
        released.wait(_RELEASE_TIME)

    def _run(self, interface: str | None) -> None:
        try:
            self._loop = Loop(interface, self._fail)
            self._loop.run(self._act)
        except Exception as error:
            self._fail(error)
        finally:
            self.holdings.close()

    def _fail(self, error: BaseException) -> None:
        self._error = self._error or error
