"""Marks a file as in use for as long as its program lives, however that program ends."""

import contextlib
from pathlib import Path

lazy from filelock import BaseFileLock, FileLock


def lock_for(path: Path, patience: float = 0) -> BaseFileLock:
    """Acquiring it raises `TimeoutError` if another holds it, or else an `OSError`."""
    return FileLock(_beside(path), patience, thread_local=False, poll_interval=0.005)


def unlock(lock: BaseFileLock) -> None:
    """Release it, and leave no file behind."""
    lock.release()
    with contextlib.suppress(OSError):
        Path(lock.lock_file).unlink()


def is_locked(path: Path) -> bool:
    # Importing filelock takes as long as opening the window, so the menu seldom does.
    if not _beside(path).exists():
        return False
    try:
        (lock := lock_for(path)).acquire()
    except OSError as error:
        return isinstance(error, TimeoutError)
    unlock(lock)
    return False


def _beside(path: Path) -> Path:
    return path.with_suffix(".lock")
