"""Marks a save as in use for as long as its program lives, however that program ends."""

import contextlib
import sys
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except PermissionError:
            raise BlockingIOError from None
else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Lock:
    """Raises `BlockingIOError` if another holds it. The save itself is replaced too often."""

    def __init__(self, save: Path) -> None:
        self._path = save.with_suffix(".lock")
        self._file = self._path.open("ab")
        try:
            _lock(self._file.fileno())
        except OSError:
            self._file.close()
            raise

    def release(self) -> None:
        self._file.close()
        with contextlib.suppress(OSError):
            self._path.unlink()


def is_locked(save: Path) -> bool:
    try:
        Lock(save).release()
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False
