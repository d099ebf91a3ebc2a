"""The lines of a journal. A host's has the whole deal; a guest's, only what that guest has seen."""

from collections.abc import Iterable
from typing import cast

from msgspec import Struct

from engine.deal import Deal
from engine.evening import Outcome
from net.protocol.fairness import Digests, Seal
from net.protocol.keys import Passkey
from net.protocol.messages import Mark, Players, Step, Sync
from net.protocol.reasons import Verdict
from net.protocol.table import Contact, Profile, Table
from net.protocol.values import Count, Digest, Port, RoleName, TableName

FORMAT = 2


class Identity(Struct, frozen=True):
    """A program's own certificate and key."""

    pem: bytes
    fingerprint: Digest


class Invitation(Struct, frozen=True):
    """What lets phones in. A host's journal keeps it, so that they find a resumed table."""

    port: Port
    secret: str
    code: str  # a short one, for typing


class Line(Struct, frozen=True, tag_field="is", tag=str.lower):
    pass


class Head(Line, frozen=True, kw_only=True):
    """Who this program is. Always the first line."""

    format: int = FORMAT
    role: RoleName
    name: TableName = ""
    profile: Profile | None  # None for a served table
    token: Digest
    identity: Identity | None = None
    port: Count = 0
    interface: str | None = None
    # A guest's way back in.
    host: Contact | None = None
    passkey: Passkey | None = None
    watch: bool = False
    secret: Digest | None = None  # behind this person's key
    invitation: Invitation | None = None

    @property
    def fingerprint(self) -> bytes:
        return self.identity.fingerprint if self.identity else b""


class Stake(Line, frozen=True):
    """What this player holds the host to."""

    seal: Seal | None = None  # the last under which they revealed a value
    opened: tuple[Digest, ...] = ()  # the latest shuffles whose cards they have been shown
    host: bytes = b""  # the certificate of the host that they are with
    found: Count = 0  # the last game dealt before they came to that host
    missed: Count = 0  # the last dealt before they came back to it from a long absence
    doubt: tuple[Count, Verdict] | None = None  # a game, and the best that it can now be called


class Seen(Line, frozen=True):
    """The table as a guest last knew it."""

    player: Count
    table: Table


class Followed(Line, frozen=True):
    """The start of a guest's game."""

    sync: Sync


class Evening(Line, frozen=True):
    """All that a host knows apart from the game."""

    table: Table
    next_id: Count = 1
    last: Outcome | None = None  # decides the next dealer and lead
    last_players: Players = ()


class Begun(Line, frozen=True):
    """The start of a host's game."""

    game: Count
    deal: Deal
    seal: Seal | None = None
    values: Digests | None = None
    marks: frozenset[Mark] = frozenset()
    given: Count = 0


type Entry = Head | Stake | Seen | Followed | Evening | Begun
type AnyLine = Entry | Step


class Ledger:
    """A journal's contents. A room and a client write here, and their driver carries it to disk."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.unsaved: list[AnyLine] = []
        self.is_rewritten = False  # so that adding `unsaved` to the file will not do
        self._entries: dict[type, Entry] = {}

    @property
    def lines(self) -> list[AnyLine]:
        return [*self._entries.values(), *self.steps]

    def get[E: Entry](self, kind: type[E]) -> E | None:
        return cast(E | None, self._entries.get(kind))

    def write(self, line: AnyLine) -> None:
        """An entry replaces the last of its type."""
        if isinstance(line, Step):
            self.steps.append(line)
        else:
            self._entries[type(line)] = line
        self.unsaved.append(line)
        # The menu reads only a file's first line.
        self.is_rewritten |= isinstance(line, Head)

    def begin(self, entry: Entry, steps: Iterable[Step] = ()) -> None:
        """Another game, with these moves."""
        self.replace([*self._entries.values(), entry], steps)

    def replace(self, entries: Iterable[Entry | None], steps: Iterable[Step] = ()) -> None:
        """Forget all else."""
        self._entries = {type(entry): entry for entry in entries if entry}
        self.steps, self.is_rewritten = list(steps), True
