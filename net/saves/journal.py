"""A file that holds enough to carry on after `kill -9`: JSON Lines, written as things happen."""

import contextlib
from codecs import BOM_UTF8
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

import msgspec
lazy from filelock import BaseFileLock

from net.protocol.entries import FORMAT, AnyLine, Entry, Head, Ledger
from net.protocol.messages import Step
from net.protocol.reasons import Cause, StartError
from net.saves.files import write_whole
from net.saves.locks import lock_for, unlock
from net.saves.upgrade import from_format_1

LARGEST = 4 * 1024 * 1024
# After this many entries, most of them outdated, the file is written afresh.
_STALE_ENTRIES = 100

_encode = msgspec.json.Encoder().encode
_decode_entry = msgspec.json.Decoder(Entry).decode
_decode_step = msgspec.json.Decoder(Step).decode


class _Format(msgspec.Struct):
    format: int


class Journal:
    """Keeps `ledger` in a file, if it has a `path`. A disk that fails is tried again."""

    def __init__(self, path: Path | None) -> None:
        self.ledger = Ledger()
        self.was_loaded = False
        self._path = path
        self._file: BinaryIO | None = None
        self._lock: BaseFileLock | None = None
        self._stale = 0
        self._is_failing = False

    def load(self) -> Ledger:
        """Take the file over and read it. Raises `StartError`."""
        assert self._path
        self.was_loaded = True
        try:
            self._claim(self._path)
        except TimeoutError:
            raise StartError(Cause.SAVE_IN_USE) from None
        except OSError:
            pass  # A read-only disk takes no lock, but its game can still be played.
        try:
            with self._path.open("rb") as file:
                self.ledger = read_ledger(file.read(LARGEST + 1))
        except OSError:
            raise StartError(Cause.SAVE_DAMAGED) from None
        return self.ledger

    def flush(self) -> bool:
        """Write whatever is new in the ledger. False if the disk has just begun to fail."""
        ledger, was_failing = self.ledger, self._is_failing
        if self._path and (ledger.unsaved or ledger.is_rewritten):
            self._stale += sum(not isinstance(line, Step) for line in ledger.unsaved)
            try:
                if self._file and self._stale < _STALE_ENTRIES and not ledger.is_rewritten:
                    _write_all(self._file, _encoded(ledger.unsaved))
                else:
                    self._rewrite(self._path)
            except OSError:
                self._close()
            self._is_failing = not self._file
        ledger.unsaved, ledger.is_rewritten = [], False
        return was_failing or not self._is_failing

    def release(self) -> None:
        """Leave the file for another program, and write no more."""
        self._close()
        if self._lock:
            unlock(self._lock)
        self._path = self._lock = None

    def discard(self) -> None:
        self._let_go(Path.unlink)

    def set_aside(self) -> None:
        """Keep a damaged file, where the menu will not offer it again."""
        self._let_go(lambda path: path.replace(path.with_suffix(".damaged")))

    def _let_go(self, dispose: Callable[[Path], object]) -> None:
        self._close()
        if self._path:
            with contextlib.suppress(OSError):
                dispose(self._path)
        self.release()

    def _rewrite(self, path: Path) -> None:
        self._close()
        self._stale = 0
        self._claim(path)
        write_whole(path, _encoded(self.ledger.lines))
        self._file = path.open("ab", buffering=0)

    def _claim(self, path: Path) -> None:
        if not self._lock:
            (lock := lock_for(path)).acquire()
            self._lock = lock

    def _close(self) -> None:
        if self._file:
            with contextlib.suppress(OSError):
                self._file.close()
        self._file = None


def read_ledger(data: bytes) -> Ledger:
    """A torn last line loses only itself. Raises `StartError`."""
    if len(data) > LARGEST:
        raise StartError(Cause.SAVE_DAMAGED)
    ledger, lines = Ledger(), data.removeprefix(BOM_UTF8).splitlines()
    try:
        stated = msgspec.json.decode(lines[0], type=_Format).format
        if stated > FORMAT:
            raise StartError(Cause.SAVE_NEWER)
        try:
            msgspec.json.decode(lines[-1])
        except ValueError:
            del lines[-1]
        if stated < FORMAT:
            lines = list(map(_encode, from_format_1(list(map(msgspec.json.decode, lines)))))
        for line in lines:
            ledger.write(_decode_step(line) if line.startswith(b"[") else _decode_entry(line))
    except ValueError, LookupError, TypeError, AttributeError, RecursionError:
        raise StartError(Cause.SAVE_DAMAGED) from None
    if not ledger.get(Head):
        raise StartError(Cause.SAVE_DAMAGED)
    return ledger


def _encoded(lines: list[AnyLine]) -> bytes:
    return b"".join(_encode(line) + b"\n" for line in lines)


def _write_all(file: BinaryIO, data: bytes) -> None:
    while data:
        data = data[file.write(data) :]
