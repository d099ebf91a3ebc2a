"""The folder that holds a player's files, and the one way in which a JSON file is kept there."""

import os
from codecs import BOM_UTF8
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
lazy from platformdirs import user_data_path

lazy from net import lock_for, write_whole

MAX_BYTES = 1 << 22
_PATIENCE = 2.0  # with another window that is writing the same file, in seconds


class Versioned(msgspec.Struct):
    """A stored value. Its class's default is the latest version that can be read."""

    version: int = 1


class Trouble(NamedTuple):
    kind: Literal["damaged", "newer", "unreadable", "unsaved", "elsewhere"]
    path: Path  # of a damaged file, where it is now
    error: OSError | None = None


def home() -> Path:
    """`DURAK_HOME`, or the platform's own place. It may not exist yet."""
    return Path(os.environ.get("DURAK_HOME") or user_data_path("durak-lan", appauthor=False))


class StoredFile[T: Versioned]:
    """A damaged file is set aside. One that is newer or cannot be read is never written over."""

    def __init__(self, path: Path, kind: type[T]) -> None:
        self.path, self._kind = path, kind
        self.trouble: Trouble | None = None

    def read(self, otherwise: T, check: Callable[[T], None] = lambda _: None) -> T:
        """`check` may raise a `ValueError`, which means that the file is damaged."""
        return self._read(otherwise, check) or otherwise

    def update(self, otherwise: T, change: Callable[[T], T]) -> T | None:
        """Change it as it is now, since another window may have written it. None if that fails."""
        try:
            with lock_for(self.path, _PATIENCE):
                if not (stored := self._read(otherwise)):
                    return None
                changed = change(stored)
                write_whole(self.path, msgspec.json.format(msgspec.json.encode(changed)))
                return changed
        except OSError as error:
            self.trouble = Trouble("unsaved", self.path, error)
            return None

    def changed(self, known: T, change: Callable[[T], T]) -> T:
        """As `update`; but if that fails, the change is still made to what this window knows."""
        return self.update(known, change) or change(known)

    def _read(self, otherwise: T, check: Callable[[T], None] = lambda _: None) -> T | None:
        try:
            with self.path.open("rb") as file:
                data = file.read(MAX_BYTES).removeprefix(BOM_UTF8)
            try:
                if msgspec.json.decode(data, type=Versioned).version <= self._kind().version:
                    check(stored := msgspec.json.decode(data, type=self._kind))
                    return stored
                self.trouble = Trouble("newer", self.path)
            except ValueError, RecursionError:
                names = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
                aside = self.path.rename(next(name for name in names if not name.exists()))
                self.trouble = Trouble("damaged", aside)
                return otherwise
        except FileNotFoundError:
            return otherwise
        except OSError as error:
            self.trouble = Trouble("unreadable", self.path, error)
        return None
