"""When a bot moves. Nothing here sees a hand, so a bot's speed cannot give its cards away."""

from collections.abc import Container
from dataclasses import dataclass
from random import Random

from engine.bots import Level, honest_move
from engine.cards import Seat
from engine.moves import Kind, Move
from engine.public import Public
from engine.view import View
from net.protocol.table import Table
lazy from engine.bots.habits import in_character, in_temper

# What a window needs to show the deal, and the draw for dealer before it.
DEAL_TIME = 2.0
CEREMONY_TIME = 3.0

# In units of the table's pace.
_USUAL_WAIT = (0.7, 1.3)
_WAIT_AFTER_A_DONE = (0.3, 0.5)  # or a round of Dones would drag at a large table
_CLEARING_THE_TABLE = 0.7

_HURRY = 0.3  # once every person has played out
_SHORTEST_THOUGHT = 0.15
_LONGEST_THOUGHT = 0.6
_SHARE_SPENT_THINKING = 0.6


@dataclass(frozen=True)
class Problem:
    """A bot's next move, and which time of asking this is."""

    level: Level
    view: View
    seed: int
    think: float
    character: int | None = None  # None for a bot that stands in for a person
    attempt: int = 1

    def solve(self) -> Move:
        """Characters have their habits in the arcade, and their tempers wherever one may cheat."""
        level, view = self.level, self.view
        if self.character is not None and view.public.rules.charms:
            return in_character(self.character, level, view)
        move = honest_move(level, view, self.seed, self.think)
        return move if self.character is None else in_temper(self.character, level, view, move)


def next_bot(public: Public, bots: Container[Seat]) -> Seat | None:
    """Which of these seats should move. In a race, a slow person does not hold the bots back."""
    awaited = public.awaited()
    in_turn = awaited if public.rules.order == "race" else awaited[:1]
    return next((seat for seat in in_turn if seat in bots), None)


def pace_at(table: Table, public: Public) -> float:
    """People who have all played out want to know the durak, not to study the bots' moves."""
    held = [public.counts[seat] for seat, each in enumerate(table.players) if each.is_present]
    all_out = held and not (any(held) or public.talon)
    return table.settings.pace * (_HURRY if all_out else 1)


def wait_before_moving(public: Public, pace: float, rng: Random, ceremony: bool) -> float:
    if not public.log:
        showing = DEAL_TIME + (CEREMONY_TIME if ceremony else 0)
        return showing * min(pace * 2, 1) + pace * rng.uniform(*_USUAL_WAIT)
    if not public.table:
        return pace * (_CLEARING_THE_TABLE + rng.uniform(*_USUAL_WAIT))
    after_done = public.log[-1][1].kind is Kind.DONE
    return pace * rng.uniform(*(_WAIT_AFTER_A_DONE if after_done else _USUAL_WAIT))


def time_to_think(wait: float) -> float:
    """Short enough to hide inside the wait."""
    return min(max(wait * _SHARE_SPENT_THINKING, _SHORTEST_THOUGHT), _LONGEST_THOUGHT)
