"""A whole match, with its games shared among processes."""

import atexit
import os
from collections.abc import Generator
from concurrent.futures import FIRST_COMPLETED, wait
from contextlib import ExitStack, closing
from functools import cache

from game.arena.referee import Contest, Finish, Umpire
from net import ONE_THREAD, Worker


def play_match(match: Contest, games: int, processes: int) -> Generator[Finish]:
    """Each game's result as it ends. They do not depend on the number of processes."""
    if min(processes, games) == 1:
        with closing(Umpire(match)) as referee:
            yield from map(referee.play, range(games))
        return
    with ExitStack() as stack:
        unplayed = iter(range(games))
        workers = (stack.enter_context(closing(Worker())) for _ in range(min(processes, games)))
        busy = {worker.submit(_play, match, next(unplayed)): worker for worker in workers}
        while busy:
            for job in wait(busy, return_when=FIRST_COMPLETED).done:
                worker = busy.pop(job)
                if (game := next(unplayed, None)) is not None:
                    busy[worker.submit(_play, match, game)] = worker
                yield job.result()


def use_one_core() -> None:
    """Call before numpy is imported."""
    os.environ.update(ONE_THREAD | os.environ)


def _play(match: Contest, game: int) -> Finish:
    return _referee(match).play(game)


@cache
def _referee(match: Contest) -> Umpire:
    """A worker's own, which ends its outside bots when the worker is ended."""
    referee = Umpire(match)
    atexit.register(referee.close)
    return referee
