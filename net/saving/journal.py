"""A file that holds enough to carry on after `kill -9`: JSON Lines, written as things happen."""

import contextlib
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import BinaryIO, cast

import msgspec
lazy from filelock import BaseFileLock

from net.reasons import Cause
from net.saving.entries import FORMAT, AnyLine, Entry, Head
from net.saving.files import write_whole
from net.saving.locks import lock_for, unlock
from net.saving.upgrade import from_format_1
from net.wire.messages import Step

LARGEST = 4 * 1024 * 1024
# An entry replaces the last of its type, and after this many the file is written afresh.
_STALE_ENTRIES = 100

_encode = msgspec.json.Encoder().encode
_decode_entry = msgspec.json.Decoder(Entry).decode
_decode_step = msgspec.json.Decoder(Step).decode


class SaveError(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause.name)
        self.cause = cause


class _Format(msgspec.Struct):
    format: int


class Journal:
    """With no `path` it only remembers. A disk that fails is reported once, and tried again."""

    def __init__(self, path: Path | None) -> None:
        self.on_trouble: Callable[[], None] = lambda: None
        self.steps: list[Step] = []
        self._path = path
        self._entries: dict[type, Entry] = {}
        self._file: BinaryIO | None = None
        self._lock: BaseFileLock | None = None
        self._stale = 0
        self._failing = False
        self.was_loaded = False

    def load(self) -> None:
        """Take the file over and read it. Raises `SaveError`."""
        assert self._path
        self.was_loaded = True
        try:
            self._claim(self._path)
        except TimeoutError:
            raise SaveError(Cause.SAVE_IN_USE) from None
        except OSError:
            pass  # A read-only disk takes no lock, but its game can still be played.
        try:
            with self._path.open("rb") as file:
                self.read(file.read(LARGEST + 1))
        except OSError:
            raise SaveError(Cause.SAVE_DAMAGED) from None

    def read(self, data: bytes) -> None:
        """A torn last line loses only itself. Raises `SaveError`."""
        lines = data.removeprefix(BOM_UTF8).splitlines()
        try:
            if len(data) > LARGEST or not lines:
                raise SaveError(Cause.SAVE_DAMAGED)
            stated = msgspec.json.decode(lines[0], type=_Format).format
            if stated > FORMAT:
                raise SaveError(Cause.SAVE_NEWER)
            try:
                msgspec.json.decode(lines[-1])
            except msgspec.DecodeError, UnicodeError:
                del lines[-1]
            if stated < FORMAT:
                lines = list(map(_encode, from_format_1(list(map(msgspec.json.decode, lines)))))
            for line in lines:
                self._remember(_decode(line))
        except ValueError, LookupError, TypeError, AttributeError, RecursionError:
            raise SaveError(Cause.SAVE_DAMAGED) from None
        if not self.get(Head):
            raise SaveError(Cause.SAVE_DAMAGED)

    def get[E: Entry](self, kind: type[E]) -> E | None:
        return cast(E | None, self._entries.get(kind))

    def write(self, line: AnyLine) -> None:
        self._remember(line)
        self._stale += not isinstance(line, Step)
        if self._file and self._stale < _STALE_ENTRIES and not isinstance(line, Head):
            try:
                _write_all(self._file, _encode(line) + b"\n")
                return
            except OSError:
                pass
        self.save()

    def begin(self, entry: Entry, steps: Iterable[Step] = ()) -> None:
        """Start the file afresh with this game and these moves."""
        self._remember(entry)
        self.steps = list(steps)
        self.save()

    def replace(self, entries: Iterable[Entry], steps: Iterable[Step] = ()) -> None:
        """Forget all else. The file stays as it is until the next write, or `save`."""
        self._entries = {type(entry): entry for entry in entries}
        self.steps = list(steps)
        self._close()

    def save(self) -> None:
        """Write the whole file afresh."""
        if not self._path:
            return
        self._close()
        self._stale = 0
        lines: list[AnyLine] = [*self._entries.values(), *self.steps]
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._claim(self._path)
            write_whole(self._path, b"".join(_encode(line) + b"\n" for line in lines))
            self._file = self._path.open("ab", buffering=0)
        except OSError:
            if not self._failing:
                self.on_trouble()
        self._failing = not self._file

    def release(self) -> None:
        """Leave the file for another program, and write no more."""
        self._close()
        if self._lock:
            unlock(self._lock)
        self._path = self._lock = None

    def discard(self) -> None:
        self._close()
        if self._path:
            with contextlib.suppress(OSError):
                self._path.unlink()
        self.release()

    def set_aside(self) -> None:
        """Keep a damaged file, where the menu will not offer it again."""
        self._close()
        if self._path:
            with contextlib.suppress(OSError):
                self._path.replace(self._path.with_suffix(".damaged"))
        self.release()

    def _remember(self, line: AnyLine) -> None:
        if isinstance(line, Step):
            self.steps.append(line)
        else:
            self._entries[type(line)] = line

    def _claim(self, path: Path) -> None:
        if not self._lock:
            (lock := lock_for(path)).acquire()
            self._lock = lock

    def _close(self) -> None:
        if self._file:
            with contextlib.suppress(OSError):
                self._file.close()
        self._file = None


def _decode(line: bytes) -> AnyLine:
    return _decode_step(line) if line.startswith(b"[") else _decode_entry(line)


def _write_all(file: BinaryIO, data: bytes) -> None:
    while data:
        data = data[file.write(data) :]
