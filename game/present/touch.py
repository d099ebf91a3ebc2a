"""What the player is doing with the cards, as far as it changes how the table looks."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.cards import Card, Cards
from engine.moves import Move


class Spot(Enum):
    """The places, other than an attack card, where a card can be put."""

    FIELD = auto()
    TRANSFER = auto()
    SHOW = auto()
    TALON = auto()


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
    targets: tuple[Target, ...] = ()  # where the chosen cards may go
    aim: Target | None = None  # where they would go now
    queued: tuple[Card, ...] = ()  # to be thrown in when the turn comes
    pending: tuple[Move, ...] = ()  # sent, and not yet answered
