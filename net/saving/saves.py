"""The folder of journals: which games can be resumed or rejoined."""

import contextlib
import time
from codecs import BOM_UTF8
from dataclasses import dataclass
from pathlib import Path

import msgspec

from net.saving.entries import FORMAT, Role
from net.saving.lock import is_locked
from net.wire.values import TableName

SUFFIX = ".journal"
_LONGEST_HEAD = 8 * 1024
_DAY = 24 * 3600
# Nobody is still waiting at last night's table. A solo game waits for as long as it likes.
_SHELF_LIFE = {Role.GUEST: _DAY / 2, Role.HOST: 30 * _DAY, Role.SOLO: float("inf")}


@dataclass(frozen=True)
class Saved:
    path: Path
    role: Role
    name: str  # the table's
    when: float  # last written, in seconds since 1970
    interface: str | None = None
    readable: bool = True  # if not, resuming it says why


class _Label(msgspec.Struct):
    format: int
    role: Role
    name: TableName
    interface: str | None


def saved_games(folder: Path) -> list[Saved]:
    """Those that no running program holds, newest first."""
    return [saved for saved in _all_saves(folder) if not _has_expired(saved)]


def clear_expired(folder: Path) -> None:
    for saved in _all_saves(folder):
        if saved.readable and _has_expired(saved):
            delete(saved)


def delete(saved: Saved) -> None:
    """A save that a program has taken up since, or that cannot be deleted, stays."""
    with contextlib.suppress(OSError):
        if not is_locked(saved.path):
            saved.path.unlink()


def _has_expired(saved: Saved) -> bool:
    return time.time() - saved.when > _SHELF_LIFE[saved.role]


def _all_saves(folder: Path) -> list[Saved]:
    found = []
    for path in folder.glob(f"*{SUFFIX}"):
        with contextlib.suppress(OSError):
            if not is_locked(path):
                found.append(_describe(path))
    return sorted(found, key=lambda saved: saved.when, reverse=True)


def _describe(path: Path) -> Saved:
    when = path.stat().st_mtime
    with path.open("rb") as file:
        head = file.readline(_LONGEST_HEAD).removeprefix(BOM_UTF8)
    try:
        label = msgspec.json.decode(head, type=_Label)
    except ValueError, msgspec.DecodeError, RecursionError:
        return Saved(path, Role.HOST, "", when, readable=False)
    return Saved(path, label.role, label.name, when, label.interface, label.format <= FORMAT)
