"""Asking the other people to let a move be taken back."""

import math

from msgspec.structs import replace

from net.host.audience import Audience
from net.host.referee import Referee
from net.host.roster import Roster
from net.protocol import messages as m
from net.protocol.clocks import TAKEBACK_TIME
from net.protocol.reasons import News
from net.protocol.table import Takeback


class Takebacks:
    def __init__(self, roster: Roster, audience: Audience, referee: Referee) -> None:
        self.deadline = math.inf
        self._roster, self._audience, self._referee = roster, audience, referee
        self._refused: set[tuple[int, int]] = set()  # games and moves: each is asked for once

    def vote(self, player: int, vote: m.Vote, now: float) -> None:
        table, match = self._roster.table, self._referee.match
        asked, seat = table.takeback, table.seat_of(player)
        if not match or seat is None or vote.game != match.begun.game:
            return
        if not asked and vote.agrees:
            if not match.trail.reaches(seat, len(match.public.log) - vote.moves):
                return
            if (vote.game, vote.moves) in self._refused:
                self._audience.tell(player, m.Declined(News.TAKEBACK_REFUSED))
            else:
                self._roster.change(takeback=Takeback(player, vote.moves, (player,)))
                self.deadline = now + TAKEBACK_TIME
        elif asked and asked.moves == vote.moves:
            if not vote.agrees:
                self._refuse(asked)
            elif player not in asked.agreed:
                self._roster.change(takeback=replace(asked, agreed=(*asked.agreed, player)))

    def link_changed(self, player: int) -> None:
        """A program that has started again does not remember what its player agreed to."""
        if (asked := self._roster.table.takeback) and player in asked.agreed:
            self._close()

    def advance(self, now: float) -> None:
        table = self._roster.table
        if not (asked := table.takeback):
            return
        seat = table.seat_of(asked.by)
        if seat is None or not self._referee.match:
            self._close()
        elif all(each.id in asked.agreed for each in table.players if each.is_attending):
            self._audience.publish()
            self._referee.take_back(seat, asked.moves)
            self._close()
        elif now >= self.deadline:
            self._refuse(asked)

    def _refuse(self, asked: Takeback) -> None:
        self._refused.add((self._roster.table.games + 1, asked.moves))
        self._audience.tell_all(m.Declined(News.TAKEBACK_REFUSED))
        self._close()

    def _close(self) -> None:
        self._roster.change(takeback=None)
        self.deadline = math.inf
