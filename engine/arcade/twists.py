"""What makes one stage unlike the next. Each is announced before the deal."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Final, NamedTuple


class Twist(StrEnum):
    SHORT_DECK = auto()
    COMPANY = auto()
    CROWD = auto()
    TEAMS = auto()
    TRANSFER = auto()
    SHOW = auto()
    NO_CEILING = auto()
    SWIFT = auto()
    PROUD_SPADES = auto()
    LOW_BEATS_ACE = auto()
    NO_DRAWS = auto()
    SWAP = auto()
    NAMED_TRUMP = auto()
    CHEATING = auto()


class Bend(NamedTuple):
    options: Mapping[str, int | str] = frozendict()
    seats: int = 2


BENDS: Final[Mapping[Twist, Bend]] = frozendict({
    Twist.SHORT_DECK: Bend({"deck": 24}),
    Twist.COMPANY: Bend(seats=3),
    Twist.CROWD: Bend(seats=4),
    Twist.TEAMS: Bend({"teams": True}, seats=4),
    Twist.TRANSFER: Bend({"transfer": "lay"}),
    Twist.SHOW: Bend({"transfer": "show"}),
    Twist.NO_CEILING: Bend({"ceiling": False}),
    Twist.SWIFT: Bend({"pile_on": False}),
    Twist.PROUD_SPADES: Bend({"proud_spades": True}),
    Twist.LOW_BEATS_ACE: Bend({"low_beats_ace": True}),
    Twist.NO_DRAWS: Bend({"draws": False}),
    Twist.SWAP: Bend({"swap": True}),
    Twist.NAMED_TRUMP: Bend({"named_trump": True}),
    Twist.CHEATING: Bend({"cheating": True}),
})  # fmt: skip
