"""The folder that holds a player's settings, saves and records, and reading its JSON files."""

import os
from codecs import BOM_UTF8
from pathlib import Path

import msgspec
lazy from platformdirs import user_data_path

MAX_BYTES = 1 << 22
PATIENCE = 2.0  # with another window that is writing the same file, in seconds


class NewerError(Exception):
    """The file was written by a newer version of the game."""


class DamagedError(Exception):
    """The file is not what it should be. The message says how."""


class _Versioned(msgspec.Struct):
    version: int = 1


def home() -> Path:
    """`DURAK_HOME`, or the platform's own place. It may not exist yet."""
    return Path(os.environ.get("DURAK_HOME") or user_data_path("durak-lan", appauthor=False))


def read_stored[T](path: Path, kind: type[T], version: int) -> T:
    """Raises `OSError`, `NewerError` or `DamagedError`."""
    with path.open("rb") as file:
        data = file.read(MAX_BYTES).removeprefix(BOM_UTF8)
    try:
        if msgspec.json.decode(data, type=_Versioned).version > version:
            raise NewerError
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise DamagedError(error) from None
