"""Who a program's player is, at any table and on any day.

One secret in the folder gives a series of others for each name that a program may be started
under. A program holds the first that is free until it ends, so two windows are two people.
"""

import contextlib
import hmac
import secrets
from collections.abc import Container, Iterator
from functools import cached_property
from pathlib import Path

lazy from filelock import BaseFileLock

from net.protocol.values import digest
from net.saves.files import write_whole
from net.saves.locks import lock_for, unlock

_FILE = "person.key"
_SIZE = 32
_MOST_WINDOWS = 64
_PATIENCE = 2.0


class Personas:
    """Where the folder cannot be written, its player is a new person in each run."""

    def __init__(self, folder: Path | None, alias: str) -> None:
        self._folder = folder
        self._alias = alias
        self._held: dict[bytes, BaseFileLock | None] = {}

    def claim(self, busy: Container[bytes | None]) -> bytes:
        """The secret that this program had before, unless that person is `busy` at a table."""
        for secret in self._held:
            if secret not in busy:
                return secret
        for secret in self._series():
            if secret not in self._held and self._lock(secret):
                return secret
        self._held[secret := secrets.token_bytes(_SIZE)] = None
        return secret

    def take_up(self, secret: bytes) -> bool:
        """Go on as the person of a save, if that is one of this program's own. True if so."""
        if secret not in self._held and secret not in self._series():
            return False
        if secret in self._held or self._lock(secret):
            self._held = {secret: self._held[secret]} | self._held
        return True

    def release(self) -> None:
        for lock in filter(None, self._held.values()):
            unlock(lock)
        self._held = {}

    def _series(self) -> Iterator[bytes]:
        for number in range(_MOST_WINDOWS if self._root else 0):
            label = f"{number} {self._alias}".encode("utf-8", "backslashreplace")
            yield hmac.digest(self._root, label, "sha256")

    def _lock(self, secret: bytes) -> bool:
        assert self._folder
        lock = lock_for(self._folder / f"person-{digest(secret).hex()[:16]}")
        with contextlib.suppress(OSError):
            lock.acquire()
            self._held[secret] = lock
        return secret in self._held

    @cached_property
    def _root(self) -> bytes:
        if not self._folder:
            return b""
        path = self._folder / _FILE
        try:
            with lock_for(path, _PATIENCE):
                if not path.exists() or not path.stat().st_size:
                    write_whole(path, secrets.token_bytes(_SIZE))
                with path.open("rb") as file:
                    return file.read(_SIZE)
        except OSError:
            return b""
