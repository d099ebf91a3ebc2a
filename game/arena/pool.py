"""Shares independent jobs among processes."""

import os
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, wait
from contextlib import ExitStack, closing

from net import ONE_THREAD, Worker


def shared_out[T](job: Callable[[int], T], numbers: Sequence[int], processes: int) -> Generator[T]:
    """Each result as it comes. `job` must be picklable."""
    with ExitStack() as stack:
        waiting = iter(numbers)
        workers = (stack.enter_context(closing(Worker())) for _ in numbers[:processes])
        busy = {worker.submit(job, next(waiting)): worker for worker in workers}
        while busy:
            for done in wait(busy, return_when=FIRST_COMPLETED).done:
                worker = busy.pop(done)
                if (number := next(waiting, None)) is not None:
                    busy[worker.submit(job, number)] = worker
                yield done.result()


def use_one_core() -> None:
    """Call before numpy is imported."""
    os.environ.update(ONE_THREAD | os.environ)
