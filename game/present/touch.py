"""What the player is doing with the cards, as far as it changes how the table looks."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from engine.cards import Card, Cards
from engine.moves import Kind, Move
from engine.public import LAYING, Pair
from game.present.language import N_
from game.present.names import IconName
from game.present.picture import Picture


class Spot(Enum):
    """The places, other than an attack card, where a card can be put."""

    FIELD = auto()
    TRANSFER = auto()
    SHOW = auto()
    TALON = auto()


SPOT_SIGNS: dict[Spot, tuple[IconName, str]] = {
    Spot.FIELD: ("attack", ""),
    Spot.TRANSFER: ("transfer", N_("Pass it on")),
    Spot.SHOW: ("eye", N_("Show the trump")),
    Spot.TALON: ("swap", N_("Swap")),
}


class Press(Enum):
    """What a click or a tap does with a card, in words and as an icon."""

    PLAYS = N_("Play"), "play"
    CHOOSES = N_("Choose"), "plus"
    QUEUES = N_("Play in my turn"), "clock"
    RETURNS = N_("Put back"), "undo"

    def __init__(self, words: str, icon: IconName) -> None:
        self.words, self.icon = words, icon


type Target = Card | Spot
type Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Touch:
    playable: Cards | None = None  # None while the player has nothing to decide
    offered: tuple[Spot, ...] = ()  # the slots for passing an attack on
    hover: Card | None = None  # under the pointer or the keyboard's cursor
    chosen: tuple[Card, ...] = ()  # selected, or being dragged
    held_at: Point | None = None  # the centre of the dragged card
    frozen_slots: int | None = None  # slots never move under a drag
    targets: tuple[Target, ...] = ()  # where the chosen cards may go, or what may be caught
    aim: Target | None = None  # where they would go now
    queued: tuple[Card, ...] = ()  # to be thrown in when the turn comes
    pending: tuple[Move, ...] = ()  # sent, and not yet answered
    must_wait: bool = False  # a playable card would wait for its turn
    press: Press | None = None  # what a press would do with the card that is hovered over


def table_with(table: Sequence[Pair], pending: Sequence[Move]) -> list[Pair]:
    """The table as it will be if the host accepts the moves on their way to it."""
    covers = {move.target: move.cards[0] for move in pending if move.kind is Kind.COVER}
    laid = [card for move in pending if move.kind in LAYING for card in move.cards]
    thrown = [(card, None) for card in laid if card not in dict(table)]
    return [
        (card, covers.get(card) if cover is None else cover) for card, cover in (*table, *thrown)
    ]


def slot_count(picture: Picture, touch: Touch) -> int:
    if touch.frozen_slots is not None:
        return touch.frozen_slots
    return len(table_with(picture.table, touch.pending)) + len(touch.offered)
