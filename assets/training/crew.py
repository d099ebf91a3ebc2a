"""Processes that play the training games, each its own share of the tables."""

import gc
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from multiprocessing.shared_memory import SharedMemory
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assets.training.selfplay import COLUMNS, Tables
from engine.rules import MAX_SEATS
from net import Worker

UNPAID = -1.0
# A pipe would cost more than the games do, so the tables lie in memory that all share.
_TABLE = np.dtype(
    [("row", np.int64, COLUMNS), ("answer", np.int64), ("payoffs", np.float32, MAX_SEATS)]
)


class Shift(NamedTuple):
    """One process's tables."""

    memory: str
    first: int
    tables: int
    seed: int
    league: tuple[float, ...]


class Crew:
    def __init__(self, memory: SharedMemory, workers: dict[Shift, Worker]) -> None:
        self._memory, self._workers = memory, workers
        self._tables = sum(shift.tables for shift in workers)
        self._jobs: list[Future[tuple[int, list[tuple[int, float]]]]] = [
            worker.submit(_work, shift, False) for shift, worker in workers.items()
        ]
        self.games = 0
        self.duels: list[tuple[int, float]] = []

    def answer(self, actions: NDArray[np.int64]) -> None:
        """Sets them playing, and does not wait."""
        _laid_out(self._memory, self._tables)["answer"] = actions
        self._jobs = [worker.submit(_work, shift, True) for shift, worker in self._workers.items()]

    def questions(self) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
        """Waits for each table's next row, and for what its last answer has settled."""
        for job in self._jobs:
            games, duels = job.result()
            self.games += games
            self.duels += duels
        tables = _laid_out(self._memory, self._tables)
        return tables["row"], tables["payoffs"]


@contextmanager
def hire(jobs: int, tables: int, seed: int, league: tuple[float, ...]) -> Iterator[Crew]:
    with ExitStack() as stack:
        memory = SharedMemory(create=True, size=jobs * tables * _TABLE.itemsize)
        stack.callback(memory.unlink)
        shifts = [Shift(memory.name, job * tables, tables, seed, league) for job in range(jobs)]
        yield Crew(memory, {shift: stack.enter_context(closing(Worker())) for shift in shifts})


def _laid_out(memory: SharedMemory, tables: int) -> NDArray[np.void]:
    return np.ndarray(tables, _TABLE, memory.buf)


def _work(shift: Shift, has_answers: bool) -> tuple[int, list[tuple[int, float]]]:
    memory, tables = _own(shift)
    shared = _laid_out(memory, shift.first + shift.tables)[shift.first :]
    if has_answers:
        tables.play(shared["answer"].tolist())
    shared["row"] = np.fromiter(tables.rows, np.int64, len(tables.rows)).reshape(-1, COLUMNS)
    payoffs = shared["payoffs"]
    payoffs[:] = UNPAID
    for table, seat, paid in tables.paid:
        payoffs[table, seat] = paid
    return tables.games, tables.duels


@cache
def _own(shift: Shift) -> tuple[SharedMemory, Tables]:
    """A worker's games go on from one job to the next."""
    gc.disable()  # They make no cycles, and looking for any costs a tenth of the time.
    tables = Tables(shift.tables, f"train {shift.seed} {shift.first}", list(shift.league))
    return SharedMemory(shift.memory, track=False), tables
