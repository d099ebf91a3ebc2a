"""A bot that is another program, asked over its standard input and output."""

import contextlib
import os
import queue
import shlex
import subprocess
import threading
from typing import IO, cast

from game.arena.protocol import LONGEST_ANSWER


class ForfeitError(Exception):
    """The bot crashed, hung or answered nonsense. The message says which."""


class Outsider:
    """One process of an outside bot. After a `ForfeitError`, close it and start another."""

    def __init__(self, command: str, patience: float) -> None:
        """Raises `OSError` or `ValueError` for a command that cannot be run."""
        words = shlex.split(command, posix=os.name == "posix")
        if not words:
            raise ValueError("the command is empty")
        self._process = subprocess.Popen(
            words if os.name == "posix" else command,  # Windows programs split their own line.
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._patience = patience
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        # Pipes have no portable timeout, and writing can block as well as reading.
        threading.Thread(target=self._relay, daemon=True).start()

    def ask(self, request: bytes) -> bytes:
        self._requests.put(request)
        try:
            answer = self._answers.get(timeout=self._patience)
        except queue.Empty:
            raise ForfeitError(f"it did not answer within {self._patience:g} s") from None
        if not answer:
            raise ForfeitError("it stopped without answering")
        if len(answer) > LONGEST_ANSWER:
            raise ForfeitError(f"its answer is longer than {LONGEST_ANSWER} bytes")
        return answer

    def close(self) -> None:
        self._requests.put(None)
        self._process.kill()
        self._process.wait()

    def _relay(self) -> None:
        to_bot = cast(IO[bytes], self._process.stdin)
        from_bot = cast(IO[bytes], self._process.stdout)
        with contextlib.suppress(OSError), from_bot, to_bot:
            while (request := self._requests.get()) is not None:
                to_bot.write(request + b"\n")
                to_bot.flush()
                self._answers.put(from_bot.readline(LONGEST_ANSWER + 1))
        self._answers.put(b"")
