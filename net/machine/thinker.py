"""Where a machine's bots think: the quick ones on the spot, the searching ones in a worker."""

import time
from collections.abc import Callable
from concurrent.futures import Future

from engine.bots import choose
from engine.moves import Move
from net.machine.carrier import Problem
from net.machine.worker import Worker

QUICK_LEVELS = ("novice", "casual")
_HUNG_AFTER = 10.0


class Thinker:
    """Thinks about one problem at a time: a new one makes the last pointless."""

    def __init__(self, post: Callable[[Callable[[], object]], None]) -> None:
        self._post = post
        self._worker: Worker | None = None
        self._job: Future[Move] | None = None
        self._unanswered_since: float | None = None

    def think(self, problem: Problem, answer: Callable[[Move], None]) -> None:
        arguments = problem.level, problem.view, problem.seed, problem.think
        if problem.level in QUICK_LEVELS:
            self._post(lambda: answer(choose(*arguments)))
            return

        def done(job: Future[Move]) -> None:
            if not job.cancelled() and not job.exception():
                self._unanswered_since = None
                self._post(lambda: answer(job.result()))

        if self._job:
            self._job.cancel()
        try:
            self._job = self._healthy_worker().submit(choose, *arguments)
        except OSError:
            return
        self._job.add_done_callback(done)

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = self._unanswered_since = None

    def _healthy_worker(self) -> Worker:
        now = time.monotonic()
        hung = now - (self._unanswered_since or now) > _HUNG_AFTER
        if self._worker and (hung or not self._worker.is_alive):
            self.close()
        self._worker = self._worker or Worker()
        self._unanswered_since = self._unanswered_since or now
        return self._worker
