"""The folder that holds a player's settings, saves and records, and writing to it."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """`DURAK_HOME`, or the platform's own place. It may not exist yet."""
    return Path(os.environ.get("DURAK_HOME") or user_data_path("durak-lan", appauthor=False))


def write_whole(path: Path, data: bytes) -> None:
    """The file appears whole or not at all, in a folder made if need be. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    draft.write_bytes(data)
    draft.replace(path)
