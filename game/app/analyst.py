"""Thinking for hints, reviews and puzzles, in another process so that no frame waits for it."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from game.app import App
from game.present import study_words as words
from game.ui.i18n import _
from net import Worker, WorkerError


class Analyst:
    """Has one question at a time, and starts its process at the first. Call `poll` every step."""

    def __init__(self, failed: Callable[[], object]) -> None:
        self._failed = failed
        self._worker = Worker()
        self._question: tuple[Future[Any], Callable[[Any], object]] | None = None

    @property
    def busy(self) -> bool:
        return self._question is not None

    def ask(self, question: Callable[[], Any], answered: Callable[[Any], object]) -> None:
        """`question` must be picklable, as a `partial` of a function is. It replaces the last."""
        self._question = self._worker.submit(question), answered

    def drop(self) -> None:
        if self._question:
            self._question[0].cancel()
            self._question = None

    def poll(self) -> None:
        if not self._question or not self._question[0].done():
            return
        (future, answered), self._question = self._question, None
        try:
            answer = future.result()
        except WorkerError:
            self._failed()
        else:
            answered(answer)

    def close(self) -> None:
        """End the process. A later question starts another."""
        self.drop()
        self._worker.close()


def analyst_for(app: App) -> Analyst:
    """One that says so in a toast if its process fails."""
    return Analyst(lambda: app.toast(words.thinking_failed(_), alarm=True))
