"""The folder of journals: which games can be resumed or rejoined."""

import contextlib
import time
from codecs import BOM_UTF8
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from net.protocol.values import Digest, RoleName, TableName
from net.saves.locks import is_locked
lazy from net.protocol.entries import Head, Seen
lazy from net.protocol.reasons import StartError
lazy from net.saves.journal import Journal

SUFFIX = ".journal"
_LONGEST_HEAD = 8 * 1024
# Nobody is still waiting at last night's table, so a guest's seat is not offered for longer.
_SEAT_OFFERED_FOR = 12 * 3600
_TICKETS_SEARCHED = 8


@dataclass(frozen=True)
class Saved:
    path: Path
    role: RoleName
    name: str  # the table's
    when: float  # last written, in seconds since 1970
    interface: str | None = None
    is_seated: bool = False  # its program had a player
    secret: bytes | None = field(default=None, repr=False)  # behind that player's key


class _Label(msgspec.Struct):
    role: RoleName
    name: TableName
    interface: str | None
    profile: msgspec.Raw
    secret: Digest | None = None


def saved_games(folder: Path) -> list[Saved]:
    """Those that no running program holds, newest first."""
    return [saved for saved in _all_saves(folder) if not _has_expired(saved)]


def ticket_for(folder: Path, secret: bytes | None, fingerprint: bytes) -> Journal | None:
    """That person's journal, now held, from a table where they met that certificate."""
    tickets = [saved for saved in _all_saves(folder) if saved.role is RoleName.GUEST]
    for saved in tickets[:_TICKETS_SEARCHED]:
        journal = Journal(saved.path)
        with contextlib.suppress(StartError):
            ledger = journal.load()
            head, seen = ledger.get(Head), ledger.get(Seen)
            assert head
            met = [head.host, *(each.contact for each in (seen.table.everyone if seen else ()))]
            if head.secret in (None, secret) and fingerprint in [c.fingerprint for c in met if c]:
                return journal
        journal.release()
    return None


def delete(saved: Saved) -> None:
    """A save that a program has taken up since, or that cannot be deleted, stays."""
    with contextlib.suppress(OSError):
        if not is_locked(saved.path):
            saved.path.unlink()


def _has_expired(saved: Saved) -> bool:
    return saved.role is RoleName.GUEST and time.time() - saved.when > _SEAT_OFFERED_FOR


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
        return Saved(path, RoleName.HOST, "", when)  # resuming it says what is wrong
    is_seated = bytes(label.profile) != b"null"
    return Saved(path, label.role, label.name, when, label.interface, is_seated, label.secret)
