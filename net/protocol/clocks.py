"""The throw-in clock and the turn clock. They follow from public facts, so both ends run them."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.cards import Seat
from engine.public import Public
from net.protocol.pacing import CEREMONY_TIME, DEAL_TIME
from net.protocol.table import Table


class ClockKind(Enum):
    THROW_IN = auto()  # says Done for whoever is silent
    TURN = auto()  # plays a casual bot's move


@dataclass(frozen=True)
class Countdown:
    kind: ClockKind
    seats: tuple[Seat, ...]
    length: float
    ends_at: float
    situation: tuple[int, ...]


def countdown(
    running: Countdown | None, table: Table, public: Public | None, now: float
) -> Countdown | None:
    """The clock that should run now: the same one for as long as its situation lasts."""
    if not public or table.pause or public.seats != len(players := table.players):
        return None
    settings = table.settings
    if not settings.turn_clock and not (settings.throw_in_clock and public.settled):
        return None
    awaited = public.awaited()
    if public.rules.order == "clockwise":
        awaited = awaited[:1]
    seats = tuple(seat for seat in awaited if players[seat].is_present)
    if not seats:
        return None
    has_company = sum(not player.is_bot and not player.left for player in players) > 1
    if public.settled and settings.throw_in_clock and has_company:
        kind, length = ClockKind.THROW_IN, settings.throw_in_clock
    elif settings.turn_clock:
        kind, length = ClockKind.TURN, settings.turn_clock
    else:
        return None
    # In a race one attacker's Done gives the others no more time.
    racing = public.settled and public.rules.order == "race"
    situation = (
        public.bouts,
        public.table,
        public.shown,
        public.taking,
        -1 if racing else seats[0],
    )
    if running and (running.kind, running.situation) == (kind, situation):
        ends_at = running.ends_at
    else:
        ends_at = now + length + (0 if public.log else DEAL_TIME + CEREMONY_TIME)
    return Countdown(kind, seats, length, ends_at, situation)
