"""What a session tells its window. What an event carries is never changed."""

from dataclasses import dataclass

from engine.cards import Cards, Seat
from engine.evening import Outcome
from engine.moves import Move
from engine.public import Public
from engine.record import Record
from engine.refusal import Refusal
from engine.view import View
from net.protocol.fairness import Ceremony
from net.protocol.reasons import Cause, Emote, News, Race, Verdict
from net.protocol.table import Player


@dataclass(frozen=True)
class Dealt:
    """Replaces all that was known of the game: a new deal if `fresh`, or else a game so far."""

    game: int
    public: Public
    view: View | None  # on that same `public`; a watcher has none
    fresh: bool
    ceremony: Ceremony | None


@dataclass(frozen=True)
class Moved:
    game: int
    seat: Seat
    move: Move
    draws: tuple[tuple[Seat, int], ...] | None  # if the bout closed: who draws how many, in order
    drawn: Cards  # the cards that this player drew
    public: Public  # after the move
    view: View | None


@dataclass(frozen=True)
class Refused:
    move: Move
    reason: Refusal | Race


@dataclass(frozen=True)
class Ended:
    game: int
    outcome: Outcome
    record: Record  # with every hand; `record.about` has this player's seat and the marks
    verdict: Verdict
    players: tuple[Player, ...]  # by seat, as the game ended
    keep: bool  # whether the record belongs in the archive


@dataclass(frozen=True)
class Cleared:
    """The game that was on the table is there no longer, and no other is yet."""


@dataclass(frozen=True)
class GaveUp:
    record: Record


@dataclass(frozen=True)
class Chat:
    player: Player
    text: str | None
    emote: Emote | None


@dataclass(frozen=True)
class Notice:
    news: News
    player: Player | None = None


@dataclass(frozen=True)
class Closed:
    cause: Cause


type Event = Dealt | Moved | Refused | Ended | Cleared | GaveUp | Chat | Notice | Closed
