"""One phone's stay: it keeps a handset running for as long as the phone is heard from."""

import asyncio
import time
from contextlib import suppress

import msgspec

from game.phone.frames import frame_of
from game.phone.handset import Handset
from game.phone.requests import AnyGesture
from game.present.language import Language
from net import Cause, Lodging, Session, Status, Worker

type Feed = asyncio.Queue[bytes]

# A locked screen seldom closes its connections, so a phone is away when its pings stop.
SILENCE = 10.0
_MOST_UNREAD = 128  # frames
_TICK = 0.1


class Visit:
    def __init__(self, host: Session, lodging: Lodging, language: str, thinker: Worker) -> None:
        loop, self._news = asyncio.get_running_loop(), asyncio.Event()

        def wake() -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(self._news.set)

        self.lodging = lodging
        self.handset = Handset(host.lodge(lodging, wake), Language(language), thinker)
        self.is_answered = asyncio.Event()  # by the room, with a welcome or a refusal
        self._feed: Feed | None = None
        self._heard_at = self._updated_at = time.monotonic()
        self._task = asyncio.create_task(self._stay())

    @property
    def is_on(self) -> bool:
        return self.handset.session.is_open

    def attach(self) -> Feed:
        """The newest tab plays, and the one before it is told so."""
        self._send({"elsewhere": True})
        self._hang_up()
        self._feed = asyncio.Queue(_MOST_UNREAD)
        self.handset.is_stale, self._heard_at = True, time.monotonic()
        self._news.set()
        return self._feed

    def obey(self, gesture: AnyGesture) -> None:
        """Raises `ValueError`."""
        self._heard_at = time.monotonic()
        self.handset.obey(gesture)
        self._news.set()

    def close(self) -> None:
        """The seat is kept."""
        self._update()
        self._task.cancel()

    async def _stay(self) -> None:
        try:
            while self.is_on and time.monotonic() < self._heard_at + SILENCE:
                with suppress(TimeoutError):
                    async with asyncio.timeout(min(_TICK, self.handset.board.next_beat_in)):
                        await self._news.wait()
                self._update()
        finally:
            self.handset.session.close()
            self.is_answered.set()
            self._hang_up()

    def _update(self) -> None:
        handset, now = self.handset, time.monotonic()
        self._news.clear()
        handset.update(now - self._updated_at)
        self._updated_at, state = now, handset.session.state
        if state.status is Status.CONNECTING:
            return
        self.is_answered.set()
        if handset.is_stale and self._feed and state.cause is not Cause.UNREACHABLE:
            self._send(frame_of(handset))

    def _send(self, news: object) -> None:
        if self._feed and self._feed.full():
            self._hang_up()
        elif self._feed:
            self._feed.put_nowait(msgspec.json.encode(news))

    def _hang_up(self) -> None:
        if self._feed:
            self._feed.shutdown()
            self._feed = None
