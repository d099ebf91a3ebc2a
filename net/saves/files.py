"""Writing a file so that a crash or a power cut leaves the old one or the new."""

import contextlib
import os
from pathlib import Path

_PRIVATE = 0o600


def write_whole(path: Path, data: bytes) -> None:
    """Only its user can read the file. Its folder is made if need be. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    try:
        with open(draft, "wb", opener=lambda name, how: os.open(name, how, _PRIVATE)) as file:
            file.write(data)
            file.flush()
            # Otherwise the new name may reach the disk before the contents do.
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
