"""The lines of a journal. A host's has the whole deal; a guest's, only what that guest has seen."""

from enum import Enum

from msgspec import Struct

from engine.deal import Deal
from engine.evening import Outcome
from net.fairness import Digests, Seal
from net.machine.carrier import Identity
from net.table import Contact, Profile, Table
from net.wire.messages import Mark, Players, Step, Sync
from net.wire.values import Count, Digest, TableName

FORMAT = 1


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
    password: Digest | None = None
    watch: bool = False


class Stake(Line, frozen=True):
    """The shuffle that this player added a value to."""

    seal: Seal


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
    password: Digest | None = None
    banned: tuple[Digest, ...] = ()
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
