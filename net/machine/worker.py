"""A process that runs slow functions, so that they never hold up a frame or the network.

It is a plain child on two pipes: it opens no socket, does not import the program's main module
again, and ends by itself when its parent is killed.
"""

import contextlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import IO, Any

type Job = tuple[Future[Any], Callable[..., Any], tuple[Any, ...]]

# numpy's own threads only get in each other's way on small sums, and in the window's.
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
_START = (
    "import sys; sys.path[:] = sys.argv[1:]; import net.machine.worker; net.machine.worker.work()"
)


class WorkerError(Exception):
    """The process ended before it answered."""


class Worker:
    """Runs jobs one at a time, in order. A job that is cancelled while it waits is skipped."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**ONE_THREAD, **os.environ},
        )
        self._jobs: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
        pipes = (self._process.stdin, self._process.stdout)
        self._thread = threading.Thread(target=self._relay, args=pipes, name="worker", daemon=True)
        self._thread.start()

    def submit[T](self, function: Callable[..., T], *arguments: object) -> Future[T]:
        """`function` must be importable by name, and its arguments and result picklable."""
        future: Future[T] = Future()
        self._jobs.put((future, function, arguments))
        return future

    def close(self) -> None:
        """End the process now. Unfinished jobs fail with `WorkerError`."""
        self._process.kill()
        self._process.wait()
        self._jobs.put(None)
        self._thread.join()

    def _relay(self, requests: IO[bytes], answers: IO[bytes]) -> None:
        while job := self._jobs.get():
            future, function, arguments = job
            if not future.set_running_or_notify_cancel():
                continue
            try:
                requests.write(pickle.dumps((function, arguments)))
                requests.flush()
                result, error = pickle.load(answers)
            except (OSError, EOFError, pickle.PickleError) as failure:
                result, error = None, WorkerError(failure)
            if error:
                future.set_exception(error)
            else:
                future.set_result(result)
        answers.close()
        with contextlib.suppress(OSError):
            requests.close()


def work() -> None:
    """The child's whole life."""
    # Ctrl+C reaches every process of a terminal; the parent ends this one.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    with contextlib.suppress(EOFError, BrokenPipeError):
        while True:
            function, arguments = pickle.load(requests)
            try:
                answer: tuple[object, Exception | None] = function(*arguments), None
            except Exception as error:
                answer = None, error
            answers.write(pickle.dumps(answer))
            answers.flush()
    # Nobody reads the pipe any more, so a normal exit would fail to flush it and say so.
    os._exit(0)
