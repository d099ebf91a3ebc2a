"""Processes that play the training games, and the memory that they share with the learner."""

import contextlib
import ctypes
import gc
import multiprocessing
from multiprocessing.connection import Connection
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assets.training.selfplay import COLUMNS, SEATS, Tables


class Exchange:
    """For each game: the decision that it waits at, the answer, and how the last game ended."""

    def __init__(self, buffers: list[Any], games: slice = slice(None)) -> None:
        rows, payoffs, actions = buffers
        self.rows: NDArray[np.int64] = np.frombuffer(rows, np.int64).reshape(-1, COLUMNS)[games]
        self.payoffs = np.frombuffer(payoffs, np.float32).reshape(-1, SEATS)[games]
        self.actions = np.frombuffer(actions, np.int64)[games]


class Workers:
    """Every game moves on by one decision between `start` and `wait`."""

    def __init__(self, processes: int, games_each: int, seed: int) -> None:
        context = multiprocessing.get_context("spawn")
        games = processes * games_each
        buffers = [
            context.RawArray(ctypes.c_int64, games * COLUMNS),
            context.RawArray(ctypes.c_float, games * SEATS),
            context.RawArray(ctypes.c_int64, games),
        ]
        self.exchange = Exchange(buffers)
        self._pipes = []
        for index in range(processes):
            ours, theirs = context.Pipe()
            share = slice(index * games_each, (index + 1) * games_each)
            arguments = (theirs, buffers, share, f"train {seed} {index}")
            context.Process(target=_work, args=arguments, daemon=True).start()
            theirs.close()
            self._pipes.append(ours)

    def start(self) -> None:
        for pipe in self._pipes:
            pipe.send_bytes(b"")

    def wait(self) -> None:
        for pipe in self._pipes:
            pipe.recv_bytes()


def _work(pipe: Connection, buffers: list[Any], share: slice, seed: str) -> None:
    gc.disable()  # Games hold no cycles, and the collector would make the others wait.
    exchange = Exchange(buffers, share)
    tables = Tables(len(exchange.actions), seed)
    with contextlib.suppress(EOFError, ConnectionError):  # The learner has finished.
        while True:
            exchange.rows.reshape(-1)[:] = np.fromiter(tables.rows, np.int64, len(tables.rows))
            pipe.send_bytes(b"")
            pipe.recv_bytes()
            for game, payoffs in tables.play(exchange.actions.tolist()):
                exchange.payoffs[game, : len(payoffs)] = payoffs
