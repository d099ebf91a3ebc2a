from concurrent.futures import Future

import pytest


class WorkerOnTheSpot:
    """Thinks in this process, so that a test need not wait for another to start."""

    def submit(self, question):
        future = Future()
        future.set_result(question())
        return future

    def close(self):
        pass


@pytest.fixture
def quick_thinking(monkeypatch):
    monkeypatch.setattr("game.app.analyst.Worker", WorkerOnTheSpot)
    monkeypatch.setattr("engine.study.review.MOST_THOUGHT", 0.001)
