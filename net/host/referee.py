"""Runs the game under way: people's moves, bots' moves and the clocks, through to the tally."""

import math
from copy import replace
from random import Random

from engine.cards import Seat
from engine.evening import outcome
from engine.moves import DONE, Move
from net.host import arcade
from net.host.audience import Audience, Member
from net.host.bots import Bots
from net.host.match import Match
from net.host.roster import Roster
from net.protocol import messages as m
from net.protocol.clocks import ClockKind, Countdown, countdown
from net.protocol.entries import Ledger
from net.protocol.reasons import News, Race
from net.protocol.stamps import checksum
from net.protocol.table import Stage


class Referee:
    def __init__(self, roster: Roster, audience: Audience, ledger: Ledger, rng: Random) -> None:
        self.bots, self._rng = Bots(rng), rng
        self.match: Match | None = None
        self._finished: Match | None = None
        self._roster = roster
        self._audience = audience
        self._ledger = ledger
        self._clock: Countdown | None = None

    @property
    def deadline(self) -> float:
        clock = self._clock
        acts = clock and clock.kind is not ClockKind.IDLE
        return min(self.bots.deadline, clock.ends_at if clock and acts else math.inf)

    def is_idle(self, seat: Seat, now: float) -> bool:
        clock = self._clock
        return bool(clock and seat in clock.seats and now >= clock.ends_at)

    def restore(self, match: Match) -> None:
        """Take up the journal's game, which may be over, and even counted or abandoned."""
        if match.begun.game <= self._roster.table.games:
            self._finished = match if match.is_over else None
            return
        if match.public.seats != len(self._roster.table.players):
            raise ValueError("the deal does not fit the table")
        self.match = match
        self._roster.change(stage=Stage.PLAYING, namer=None)
        self._finish_if_over(match)

    def begin(self, match: Match, fresh: bool) -> None:
        self.match, self._clock = match, None
        self._ledger.begin(match.begun, match.steps)
        self._roster.change(stage=Stage.PLAYING, namer=None)
        self._audience.publish()
        branch, ceremony = self._roster.table.branch, match.ceremony if fresh else None
        self._audience.tell_each(
            lambda seat: replace(match.sync_for(seat, branch), fresh=fresh, ceremony=ceremony)
        )

    def brief(self, member: Member, unfinished: int = 0) -> None:
        """Tell a member the game so far, after the end of the last if they missed it."""
        table, players = self._roster.table, self._roster.evening.last_players
        if self._finished and self._finished.begun.game == unfinished:
            seat = next((seat for seat, each in enumerate(players) if each.id == member.id), None)
            sync = self._finished.sync_for(seat, table.branch)
            self._audience.tell(member.id, replace(sync, players=players))
            self._audience.tell(member.id, self._finished.ending(players))
        elif unfinished and not (self.match and self.match.begun.game == unfinished):
            self._audience.tell(member.id, m.Declined(News.GAME_MISSED))
        if self.match:
            self._audience.tell(
                member.id, self.match.sync_for(table.seat_of(member.id), table.branch)
            )

    def receive(self, member: Member, play: m.Play) -> None:
        table, match = self._roster.table, self.match
        seat = table.seat_of(member.id)
        if not match or seat is None:
            self._audience.tell(member.id, m.Rejected(play.move, Race.NOT_PLAYING))
        elif reason := (Race.PAUSED if table.is_held else match.judge(seat, play)):
            name = reason if isinstance(reason, Race) else reason.name
            self._audience.tell(member.id, m.Rejected(play.move, name))
        else:
            self._play(match, seat, m.unpack(play.move))

    def undo(self, moves: int) -> None:
        match, alone = self.match, sum(not p.is_bot for p in self._roster.table.everyone) == 1
        if match and alone and match.begun.given <= moves < len(match.steps):
            self.begin(match.undone(moves), fresh=False)

    def take_back(self, seat: Seat, moves: int) -> None:
        assert self.match
        self.match.take_back(seat, len(self.match.public.log) - moves)
        self._announce(self.match)

    def abandon(self, game: int) -> None:
        """Against bots alone it would be a way out of a loss."""
        has_company = sum(not player.is_bot for player in self._roster.table.players) > 1
        if self.match and self.match.begun.game == game and has_company:
            self.match = None
            self._roster.abandon_game()
            self._audience.publish()
            self._audience.tell_all(m.Declined(News.ABANDONED))

    def mark(self, game: int, mark: m.Mark) -> None:
        match = self.match
        if match and match.begun.game == game and mark not in match.begun.marks:
            match.begun = replace(match.begun, marks=match.begun.marks | {mark})
            self._ledger.write(match.begun)

    def advance(self, now: float) -> None:
        """Make at most one move that is due, so that a fast table still hears its guests."""
        self._plan(now)
        match, clock = self.match, self._clock
        if match and (due := self.bots.due(now)):
            if due.is_weaker:
                self._own_up(match)
            self._play(match, due.seat, due.move)
        elif match and clock and clock.kind is not ClockKind.IDLE and now >= clock.ends_at:
            seat, silent = clock.seats[0], clock.kind is ClockKind.THROW_IN
            self._play(
                match, seat, DONE if silent else self.bots.quick_move(match.world.view(seat))
            )
        else:
            return
        self._plan(now)

    def _own_up(self, match: Match) -> None:
        if m.Mark.WEAKENED not in match.begun.marks:
            self._audience.tell_all(m.Declined(News.WEAKER_MOVE))
        self.mark(match.begun.game, m.Mark.WEAKENED)

    def _plan(self, now: float) -> None:
        table, match = self._roster.table, self.match
        self.bots.plan(table, match, now)
        self._clock = countdown(self._clock, table, match.public if match else None, now)

    def _play(self, match: Match, seat: Seat, move: Move) -> None:
        match.play(seat, move)
        self._announce(match)

    def _announce(self, match: Match) -> None:
        """Its last step."""
        number = len(match.steps) - 1
        self._ledger.write(match.steps[number])
        check = checksum(match.public)
        self._audience.tell_each(lambda to: m.Delta(number, match.step_for(to, number), check))
        self._finish_if_over(match)

    def _finish_if_over(self, match: Match) -> None:
        if match.is_over:
            self.match, self._finished = None, match
            self._roster.end_game(outcome(match.public))
            arcade.count_game(self._roster, match.public, self._rng)
            self._audience.publish()
            self._audience.tell_all(match.ending(self._roster.evening.last_players))
