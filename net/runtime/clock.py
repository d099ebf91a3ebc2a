"""Alarms: a queue of them for whoever has no asyncio loop, and one that can be set again."""

import heapq
import itertools
import math
from collections.abc import Callable
from typing import Protocol


class Handle(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    """The part of an asyncio loop that tells the time and sets alarms."""

    def time(self) -> float: ...
    def call_later(self, delay: float, callback: Callable[[], object], /) -> Handle: ...


class Call:
    def __init__(self, callback: Callable[[], object]) -> None:
        self.callback: Callable[[], object] | None = callback

    def cancel(self) -> None:
        self.callback = None


class Schedule:
    """A `Clock` whose time moves only when its owner says so."""

    def __init__(self, now: float = 0.0) -> None:
        self._now = now
        self._order = itertools.count()
        self._calls: list[tuple[float, int, Call]] = []

    def time(self) -> float:
        return self._now

    def call_at(self, when: float, callback: Callable[[], object]) -> Call:
        call = Call(callback)
        heapq.heappush(self._calls, (when, next(self._order), call))
        return call

    def call_later(self, delay: float, callback: Callable[[], object]) -> Call:
        return self.call_at(self._now + delay, callback)

    def run_until(self, end: float) -> None:
        """Make every call that is due by `end`, each at its own time."""
        while self._calls and self._calls[0][0] <= end:
            when, _, call = heapq.heappop(self._calls)
            self._now = max(self._now, when)
            if call.callback:
                call.callback()
        self._now = end

    def catch_up(self, now: float) -> None:
        """Make the calls that are due, all at `now`, as a real clock would after a delay."""
        self._now = now
        self.run_until(now)


class Alarm:
    """Rings once, no later than the earliest time that it has been set to."""

    def __init__(self, clock: Clock, ring: Callable[[], None]) -> None:
        self._clock = clock
        self._ring = ring
        self._when = math.inf
        self._handle: Handle | None = None

    def set(self, when: float) -> None:
        if when < self._when:
            self.cancel()
            self._when = when
            self._handle = self._clock.call_later(max(0.0, when - self._clock.time()), self._rang)

    def after(self, delay: float) -> None:
        self.set(self._clock.time() + delay)

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()
        self._when, self._handle = math.inf, None

    def _rang(self) -> None:
        self._when, self._handle = math.inf, None
        self._ring()
