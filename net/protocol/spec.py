"""What to play against bots."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.bots import Level
from engine.cards import Seat
from engine.record import Record
from net.protocol.table import Settings


class BotSpec(NamedTuple):
    character: int | None = None  # an index into `CHARACTERS`; None for any
    level: Level | None = None  # None for the table's


class GameSpec(NamedTuple):
    settings: Settings
    bots: Sequence[BotSpec] = ()  # in seat order; any more are left to the table
    seed: int | None = None
    position: Record | None = None  # to go on from, with its own rules and seats
    seat: Seat = 0  # the player's
    keep: bool = True  # whether it is saved and recorded
