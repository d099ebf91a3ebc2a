"""A whole match, with its games shared among processes."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator
from contextlib import closing
from multiprocessing.connection import Connection, wait
from typing import Any, cast

from game.arena.referee import EntrantError, Match, Referee, Result
from net.machine.worker import ONE_THREAD


def play_match(match: Match, games: int, processes: int) -> Generator[Result]:
    """Each game's result as it ends. They do not depend on the number of processes."""
    if min(processes, games) == 1:
        with closing(Referee(match)) as referee:
            yield from map(referee.play, range(games))
        return

    context = multiprocessing.get_context("spawn")
    unplayed, busy, workers = iter(range(games)), [], []
    try:
        for _, game in zip(range(processes), unplayed, strict=False):
            ours, theirs = context.Pipe()
            workers.append(context.Process(target=_work, args=(match, theirs), daemon=True))
            workers[-1].start()
            theirs.close()
            ours.send(game)
            busy.append(ours)
        while busy:
            for pipe in cast(list[Any], wait(busy)):
                result = pipe.recv()
                if isinstance(result, EntrantError):
                    raise result
                following = next(unplayed, None)
                if following is None:
                    busy.remove(pipe)
                pipe.send(following)
                yield result
    finally:
        for worker in workers:
            if busy:
                worker.terminate()
            worker.join()


def use_one_core() -> None:
    """Call before numpy is imported."""
    os.environ.update({**ONE_THREAD, **os.environ})


def _work(match: Match, pipe: Connection) -> None:
    # The parent hears Ctrl+C and ends its workers, which must then end their outside bots.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with closing(Referee(match)) as referee:
        for game in iter(pipe.recv, None):
            try:
                pipe.send(referee.play(game))
            except EntrantError as error:
                pipe.send(error)
