"""A process that runs slow functions, so that they never hold up a frame or the network.

It is a plain child on two pipes: it opens no socket, does not import the program's main module
again, and ends by itself when its parent is killed.
"""

import contextlib
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

# numpy's own threads only get in each other's way on small sums, and in the window's.
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
_START = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__}; {__name__}.work()"
_TIME_TO_END = 0.5


class WorkerError(Exception):
    """The process could not start, or ended before it answered."""


class Worker:
    """Runs one job at a time, in a process that is started whenever there is none."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._relay = ThreadPoolExecutor(1, "worker")
        self._job: Future[Any] = Future()

    def submit[T](self, function: Callable[..., T], *arguments: object) -> Future[T]:
        """It cancels a job that is still waiting. All of it, and its result, must be picklable."""
        self._job.cancel()
        if not self._process or self._process.poll() is not None:
            self.close()
            with contextlib.suppress(OSError):
                self._process = subprocess.Popen(
                    [sys.executable, "-c", _START, *sys.path],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env=ONE_THREAD | os.environ,
                )
        self._job = self._relay.submit(_exchange, self._process, function, arguments)
        return self._job

    def close(self) -> None:
        """End the process now. An unfinished job fails with `WorkerError`."""
        if process := self._process:
            process.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(_TIME_TO_END)
            with contextlib.suppress(OSError), process:
                process.kill()
                self._relay.shutdown()
            self._process, self._relay = None, ThreadPoolExecutor(1, "worker")


def _exchange(process: subprocess.Popen[bytes] | None, *job: object) -> Any:
    if not (process and process.stdin and process.stdout):
        raise WorkerError("the process could not be started")
    try:
        process.stdin.write(pickle.dumps(job))
        process.stdin.flush()
        result, error = pickle.load(process.stdout)
    except (OSError, EOFError, pickle.PickleError) as failure:
        raise WorkerError("the process ended") from failure
    if error:
        raise error
    return result


def work() -> None:
    """The child's whole life. It ends in good order, so that a job may leave `atexit` work."""
    # Ctrl+C reaches every process of a terminal; the parent ends this one.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    with contextlib.suppress(EOFError, OSError), answers:
        while True:
            function, arguments = pickle.load(requests)
            try:
                answer: tuple[object, Exception | None] = function(*arguments), None
            except Exception as error:
                answer = None, error
            answers.write(pickle.dumps(answer))
            answers.flush()
