"""The folder of finished games, one record each. Lists and statistics read nothing else."""

import contextlib
import hashlib
import os
from collections.abc import Iterator
from copy import replace
from datetime import datetime
from functools import cache
from io import FileIO
from pathlib import Path
from typing import NamedTuple

import msgspec

from engine.bots import LEVELS, Level
from engine.cards import Seat
from engine.evening import MAX_EPAULETTES, outcome
from engine.record import (
    MAX_BYTES,
    About,
    Header,
    Record,
    header_of,
    read_header,
    read_record,
    write_record,
)
from engine.rules import MAX_SEATS, MIN_SEATS
from game.store.home import home
from net import limits, write_whole

SUFFIX = ".durak"
_LINES = msgspec.json.Decoder(msgspec.Raw)


class Person(NamedTuple):
    name: str  # empty if the record does not say
    avatar: int
    level: Level | None  # None unless it is a bot


class Entry(NamedTuple):
    """What the list shows of a game, and all that the statistics need."""

    name: str  # the file's
    time: float
    players: tuple[Person, ...]
    seat: Seat | None  # the player's own
    durak: tuple[Seat, ...] | None  # None if the record stops before the end
    epaulettes: int
    marks: tuple[str, ...]
    gave_up: bool = False
    deal: int = 0  # a hash of the cards dealt
    play: int = 0  # and one of the moves


class Damage(NamedTuple):
    name: str
    error: Exception


def folder() -> Path:
    return home() / "games"


def fingerprint(record: Record) -> str:
    return hashlib.sha256(write_record(record)).hexdigest()[:12]


def keep(record: Record) -> None:
    """Raises `OSError`. The file appears whole or not at all, and is named for its date."""
    date = record.about.date or datetime.now()
    path = folder() / f"{date:%Y-%m-%d_%H-%M-%S}_{fingerprint(record)}{SUFFIX}"
    write_whole(path, write_record(record))


def load(path: Path) -> Record | Damage:
    try:
        return read_record(_read(str(path), MAX_BYTES))
    except (OSError, ValueError) as error:
        return Damage(path.name, error)


def players_of(seats: int, names: tuple[str, ...], about: About) -> tuple[Person, ...]:
    """Anyone may have written the record, so whatever does not fit the table is left out."""
    names = names or ("",) * seats
    avatars = about.avatars if len(about.avatars) == seats else range(seats)
    levels = about.levels if len(about.levels) == seats else (None,) * seats
    return tuple(map(_person, names, avatars, levels, strict=False))


@cache
def _person(name: str, avatar: int, level: str | None) -> Person:
    return Person(
        name, avatar % limits.AVATARS, next((each for each in LEVELS if each == level), None)
    )


class Scan:
    """Reads the folder a file at a time, the newest first, so that no frame waits for all of it."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.damaged: list[Damage] = []
        self._folder = folder()
        self._changed = self._last_change()
        self._files = sorted(self._list(), key=lambda file: file.name)
        self._total = len(self._files)

    @property
    def progress(self) -> float:
        return 1 - len(self._files) / self._total if self._files else 1.0

    @property
    def is_stale(self) -> bool:
        """Whether a file has come or gone since."""
        return self._last_change() != self._changed

    def read_one(self) -> bool:
        """False once there is nothing left to read."""
        if not self._files:
            return False
        file = self._files.pop()
        try:
            facts = file.stat()
            self.entries.append(read_entry(file.path, file.name, facts.st_size, facts.st_mtime))
        except (OSError, ValueError) as error:
            self.damaged.append(Damage(file.name, error))
        if not self._files:
            self.entries = _each_game_once(self.entries)
        return True

    def _last_change(self) -> int | None:
        try:
            return self._folder.stat().st_mtime_ns
        except OSError:
            return None

    def _list(self) -> Iterator[os.DirEntry[str]]:
        try:
            with contextlib.suppress(FileNotFoundError), os.scandir(self._folder) as files:
                yield from (file for file in files if file.name.lower().endswith(SUFFIX))
        except OSError as error:
            self.damaged.append(Damage(self._folder.name, error))


def _each_game_once(entries: list[Entry]) -> list[Entry]:
    """The newest first. Two windows keep a copy each of one game, and the first seat's stands.

    Cards that were played before, as when a save had fallen behind, make a rewound game.
    """
    copies: dict[tuple[int, int], list[Entry]] = {}
    for entry in entries:
        copies.setdefault((entry.deal, entry.play), []).append(entry)
    games: list[Entry] = []
    for same in copies.values():
        seat = min((entry.seat for entry in same if entry.seat is not None), default=None)
        games += {entry.time: entry for entry in same if entry.seat == seat}.values()
    games.sort(key=lambda entry: entry.time)
    dealt = set()
    for place, entry in enumerate(games):
        if entry.deal in dealt and not entry.marks:
            games[place] = entry._replace(marks=("rewound",))
        dealt.add(entry.deal)
    return games[::-1]


@cache
def read_entry(path: str, name: str, size: int, changed: float) -> Entry:
    """Remembered for as long as the program runs and the file stays as it is."""
    data = _read(path, size)
    first, _, moves = data.partition(b"\n")
    header, about, moves = _trusted(first, moves) or _replayed(data)
    seats, names = len(header.hands), header.players
    try:
        time = about.date.timestamp() if about.date else changed
        datetime.fromtimestamp(time)
    except OverflowError, OSError, ValueError:
        raise ValueError("line 1: the date is out of range") from None
    seat = about.seat if about.seat in range(seats) else None
    epaulettes = min(max(about.epaulettes, 0), MAX_EPAULETTES)
    players = players_of(seats, names, about)
    deal = hash((*map(tuple, header.hands), *header.talon))
    result, play = (about.durak, epaulettes, about.marks), hash(moves.translate(None, b" \r\n"))
    return Entry(name, time, players, seat, *result, about.gave_up, deal, play)


def _trusted(first: bytes, moves: bytes) -> tuple[Header, About, bytes] | None:
    """The header's word, if it has the result and no line is torn: a replay costs 30 times more."""
    try:
        header = read_header(first)
        _LINES.decode_lines(moves)
    except ValueError, msgspec.DecodeError, RecursionError:
        return None
    seats, durak = len(header.hands), header.about.durak
    fits = MIN_SEATS <= seats <= MAX_SEATS and len(header.players) == seats
    if not fits or len(first) + len(moves) >= MAX_BYTES or durak is None:
        return None
    return (header, header.about, moves) if set(durak) <= set(range(seats)) else None


def _replayed(data: bytes) -> tuple[Header, About, bytes]:
    record = read_record(data)
    end = record.world().public
    epaulettes = 0 if end.durak is None else outcome(end).epaulettes
    about = replace(record.about, durak=end.durak, epaulettes=epaulettes)
    return header_of(record), about, write_record(record).partition(b"\n")[2]


def _read(path: str, size: int) -> bytes:
    # Making a `Path` and a buffer for each file would take a third of a scan.
    with FileIO(path) as file:
        return file.read(min(size, MAX_BYTES) + 1)
