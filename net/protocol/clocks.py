"""The clocks of a table. They follow from public facts, so both ends run them."""

from collections.abc import Mapping
from enum import Enum, auto

from msgspec import Struct

from engine.cards import Seat
from engine.public import Public
from net.protocol.pacing import CEREMONY_TIME, DEAL_TIME
from net.protocol.stamps import moment
from net.protocol.table import Table

# Whoever is next to throw in has at least this long, for a waiting card to arrive.
GRACE = 1.5
IDLE_TIME = 45.0
REVIEW_TIME = 20.0  # that a deal waits for those who are still reviewing the last game
TAKEBACK_TIME = 20.0  # after which silence is a refusal


class ClockKind(Enum):
    THROW_IN = auto()  # says Done for whoever is silent
    TURN = auto()  # plays a casual bot's move
    IDLE = auto()  # lets the others hand the cards to a bot


class Countdown(Struct, frozen=True):
    kind: ClockKind
    seats: tuple[Seat, ...]
    length: float
    ends_at: float
    situation: tuple[int, ...]
    first: Seat  # of all who are awaited, bots included


def countdown(
    running: Countdown | None, table: Table, public: Public | None, now: float
) -> Countdown | None:
    """The clock that should run now: the same one for as long as its situation lasts."""
    players, settings = table.players, table.settings
    if public and public.seats == len(players):
        awaited = public.awaited()
        situation: tuple[int, ...] = (public.bouts, moment(public), public.table)
    else:
        awaited = [] if table.namer is None or settings.turn_clock else [table.namer]
        public, situation = None, (table.games,)
    if table.is_held or not awaited:
        return None
    first, in_turn = awaited[0], not public or public.rules.order == "clockwise"
    has_company = len([each for each in players if not (each.is_bot or each.left)]) > 1
    if public and public.settled and settings.throw_in_clock and has_company:
        if in_turn and players[first].away and not players[first].stand_in:
            return None
        kind, length = ClockKind.THROW_IN, settings.throw_in_clock
    else:
        kind = ClockKind.TURN if settings.turn_clock else ClockKind.IDLE
        length = settings.turn_clock or IDLE_TIME * has_company
        if in_turn:
            awaited, situation = [first], (*situation, first)
    seats = tuple([seat for seat in awaited if players[seat].is_attending])
    if not (seats and length):
        return None
    if not running or (running.kind, running.length, running.situation) != (
        kind, length, situation
    ):  # fmt: skip
        ends_at = now + length + (DEAL_TIME + CEREMONY_TIME if public and not public.log else 0)
    elif in_turn and running.first != first:
        ends_at = max(running.ends_at, now + min(GRACE, length))
    else:
        ends_at = running.ends_at
    return Countdown(kind, seats, length, ends_at, situation, first)


def absences(running: Mapping[int, float], table: Table, now: float) -> frozendict[int, float]:
    """For each player for whom the game is waiting, since when. A pause starts the wait again."""
    waited_for = (each.id for each in table.players if each.away and not each.stand_in)
    return frozendict({each: running.get(each, now) for each in waited_for if not table.pause})
