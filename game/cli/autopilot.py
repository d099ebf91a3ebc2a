"""Does a person's part on a connection, for a program with no window: plays, deals, plays on."""

import math
from random import Random

from engine.arcade.offers import bots_pick
from engine.bots import Level, choose
from engine.moves import DONE
from net import (
    Cause,
    Dealt,
    Ended,
    Event,
    Moved,
    Offer,
    Refused,
    Session,
    Stage,
    Status,
    Table,
    next_bot,
    time_to_think,
    wait_before_moving,
)

# A host with no window deals again when everyone is ready, or after this long.
BREAK_BETWEEN_GAMES = 20.0
# With only bots at the table, in units of its pace.
_BOTS_BREAK = 3.0
# Alone and in silence it cannot tell a dead host from its own cut link, so it waits this long.
PATIENCE_ALONE = 60.0


class Autopilot:
    """Call `step` with each poll's events, and again by `deadline`."""

    def __init__(
        self,
        session: Session,
        level: Level | None,
        games: int | None,
        rng: Random,
        fills: bool = False,
    ) -> None:
        """If it `fills`, bots take the seats that empty once the evening has begun."""
        self._fills = fills
        self._offered_at = math.inf
        self.deadline = math.inf
        self.games_left = math.inf if games is None else games
        self._session = session
        self._level = level
        self._rng = rng
        self._has_ceremony = False
        self._move_at: float | None = None
        self._move = DONE
        self._is_answered = True
        self._acted_on: Table | None = None
        self._break_began: float | None = None

    def step(self, events: list[Event], now: float) -> None:
        for event in events:
            self._notice(event)
        self.deadline = math.inf
        state = self._session.state
        table = state.table
        self._offered_at = min(self._offered_at, now) if state.offer else math.inf
        if state.offer and self._is_wise(state.offer, now):
            self._session.accept_offer()
        if not table or table.stage is not Stage.LOBBY:
            self._break_began = None
        if (
            table
            and table.takeback
            and self._level
            and state.player_id not in table.takeback.agreed
        ):
            if self._is_new(table):
                self._session.vote(table.takeback.moves, agrees=True)
        elif not table or state.status is not Status.ONLINE or table.is_held or not self.games_left:
            self._acted_on = self._move_at = None
        elif table.stage is Stage.LOBBY:
            self._between_games(table, now)
        elif table.stage is Stage.PLAYING:
            self._play(table, now)
        elif table.namer is not None and table.namer == state.seat and self._is_new(table):
            self._session.name_trump(self._rng.randrange(4))

    def everyone_is_through(self) -> bool:
        """Whether each guest has heard the last game's end, and so is ready or gone."""
        table = self._session.state.table
        guests = [p for p in table.players if not p.is_bot and p.id != table.host] if table else []
        return all(guest.ready or guest.stand_in for guest in guests)

    def _notice(self, event: Event) -> None:
        match event:
            case Dealt():
                self._has_ceremony = event.ceremony is not None
                self._move_at, self._is_answered = None, True
            case Moved():
                self._move_at = None
                self._is_answered |= event.seat == self._session.state.seat
            case Refused():
                self._move_at, self._is_answered = None, True
            case Ended():
                self.games_left = max(0, self.games_left - 1)

    def _is_wise(self, offer: Offer, now: float) -> bool:
        state = self._session.state
        if offer is Offer.GUEST_SEAT:
            return state.seat is not None
        has_begun = state.table and state.table.has_begun
        is_sure = state.company or state.cause is Cause.NO_TABLE
        return bool(has_begun and (is_sure or now >= self._offered_at + PATIENCE_ALONE))

    def _is_new(self, table: Table) -> bool:
        is_new, self._acted_on = table is not self._acted_on, table
        return is_new

    def _between_games(self, table: Table, now: float) -> None:
        state = self._session.state
        if self._level and state.score and state.score.offer:
            if self._is_new(table):
                self._session.pick_charm(*bots_pick(state.score.offer, state.score.charms))
            return
        if not state.is_host:
            if state.me and state.seat is not None and not state.me.ready and self._is_new(table):
                self._session.start()
            return
        people = [player for player in table.players if not player.is_bot]
        # A guest who has taken a table over has no use for waiting until it is full again.
        fill = (self._fills or state.me is not None) and table.has_begun
        if (None in table.seats and not fill) or (people and all(person.away for person in people)):
            return
        if self._break_began is None:
            self._break_began = now
        pause = _BOTS_BREAK * table.settings.pace if not people else 0.0
        if not self.everyone_is_through():
            pause = BREAK_BETWEEN_GAMES
        if table.games and now < self._break_began + pause:
            self.deadline = self._break_began + pause
        elif self._is_new(table):
            self._session.start(fill)

    def _play(self, table: Table, now: float) -> None:
        view = self._session.view
        if not (view and self._level and self._is_answered):
            return
        if (me := self._session.state.me) and me.stand_in and self._is_new(table):
            self._session.come_back()
        if next_bot(view.public, [view.seat]) is None:
            return
        if self._move_at is None:
            pace = table.settings.pace
            wait = wait_before_moving(view.public, pace, self._rng, self._has_ceremony)
            think = time_to_think(wait)
            self._move = choose(self._level, view, self._rng.getrandbits(64), think)
            self._move_at = now + wait
        if now < self._move_at:
            self.deadline = self._move_at
        else:
            self._is_answered = False
            self._session.play(self._move)
