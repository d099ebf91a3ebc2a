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
    monkeypatch.setattr("game.study.analyst.Worker", WorkerOnTheSpot)
    monkeypatch.setattr("game.study.review._MOST_THOUGHT", 0.001)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("DURAK_HOME", str(tmp_path))
    return tmp_path
