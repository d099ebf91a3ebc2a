"""Where a machine's bots think: the quick ones on the spot, the searching ones in a worker."""

from collections.abc import Callable
from concurrent.futures import Future

from engine.bots import choose
from engine.moves import Move
from net.machine.carrier import Problem
from net.machine.worker import Worker

QUICK_LEVELS = ("novice", "casual")


class Thinker:
    """Thinks about one problem at a time: a new one makes the last pointless."""

    def __init__(self, post: Callable[[Callable[[], object]], None]) -> None:
        self._post = post
        self._worker: Worker | None = None
        self._job: Future[Move] | None = None

    def think(self, problem: Problem, answer: Callable[[Move | None], None]) -> None:
        arguments = problem.level, problem.view, problem.seed, problem.think
        if problem.level in QUICK_LEVELS:
            self._post(lambda: answer(choose(*arguments)))
            return

        def done(job: Future[Move]) -> None:
            if not job.cancelled():
                self._post(lambda: answer(None if job.exception() else job.result()))

        if self._job:
            self._job.cancel()
        if problem.attempt > 1:
            self.close()
        try:
            self._worker = self._worker or Worker()
        except OSError:
            self._post(lambda: answer(None))
        else:
            self._job = self._worker.submit(choose, *arguments)
            self._job.add_done_callback(done)

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = None
