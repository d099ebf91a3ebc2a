"""Where a session stands, as one immutable value that a window can read between events."""

from collections.abc import Mapping
from enum import Enum, auto

from msgspec import Struct

from engine.cards import Seat
from net.protocol.clocks import Countdown
from net.protocol.entries import Invitation
from net.protocol.reasons import Cause, Offer
from net.protocol.table import Player, Score, Table


class Status(Enum):
    CONNECTING = auto()
    ONLINE = auto()
    RECONNECTING = auto()
    TAKING_OVER = auto()  # this player has agreed to play on, and is finding the others
    CLOSED = auto()


class State(Struct, frozen=True):
    status: Status = Status.CONNECTING
    cause: Cause | None = None  # why it closed, or why the last try at reconnecting failed
    table: Table | None = None
    player_id: int | None = None
    is_host: bool = False
    solo: bool = False
    addresses: tuple[str, ...] = ()  # the host's, as a guest would type them
    offer: Offer | None = None
    company: int = 0  # other players who can be reached while the host cannot
    clock: Countdown | None = None
    players: tuple[Player, ...] = ()  # by seat, in the game last dealt, whoever sits there now
    undo_to: int | None = None  # how many moves an undo or a takeback would leave
    absences: Mapping[int, float] = frozendict()  # since when each player has been waited for
    interface: str | None = None  # the only address that may be listened on
    invitation: Invitation | None = None  # a host's, to phones

    @property
    def me(self) -> Player | None:
        return self.table.find(self.player_id) if self.table else None

    @property
    def score(self) -> Score | None:
        return self.table.score_of(self.me) if self.table and self.me else None

    @property
    def seat(self) -> Seat | None:
        return self.table.seat_of(self.player_id) if self.table else None
