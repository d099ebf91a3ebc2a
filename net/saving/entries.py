"""The lines of a journal. A host's has the whole deal; a guest's, only what that guest has seen."""

from enum import Enum

from msgspec import Struct

from engine.deal import Deal
from engine.evening import Outcome
from net.fairness import Digests, Seal
from net.machine.carrier import Identity
from net.reasons import Verdict
from net.table import Contact, Profile, Table
from net.wire.keys import Passkey
from net.wire.messages import Mark, Players, Step, Sync
from net.wire.values import Count, Digest, TableName

FORMAT = 2


class Role(Enum):
    SOLO = "solo"
    HOST = "host"
    GUEST = "guest"


class Line(Struct, frozen=True, tag_field="is", tag=str.lower):
    pass


class Head(Line, frozen=True, kw_only=True):
    """Who this program is. Always the first line."""

    format: int = FORMAT
    role: Role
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
