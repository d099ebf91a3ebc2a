"""The bots' next move: whose it is, when it is due, and what to play if no answer comes."""

import math
from dataclasses import dataclass
from random import Random

from engine.bots import choose
from engine.moves import Move
from engine.public import Play
from engine.view import View
from net.machine.carrier import Problem
from net.pacing import next_bot, pace_at, time_to_think, wait_before_moving
from net.room.match import Match
from net.table import Table

LATENESS = 1.0


@dataclass
class _Turn:
    match: Match
    moves: int
    problem: Problem
    due: float
    answer: Move | None = None


class Bots:
    def __init__(self, rng: Random) -> None:
        self.question: Problem | None = None  # for whoever does the thinking to take away
        self._rng = rng
        self._turn: _Turn | None = None

    @property
    def deadline(self) -> float:
        turn = self._turn
        if not turn:
            return math.inf
        return turn.due if turn.answer else turn.due + turn.problem.think + LATENESS

    def plan(self, table: Table, match: Match | None, now: float) -> None:
        """Keep the turn that is planned, unless the game has moved on."""
        players = table.players
        bots = [seat for seat, player in enumerate(players) if player.is_played_by_bot]
        seat = next_bot(match.public, bots) if match and not table.pause else None
        if not match or seat is None:
            self._turn = self.question = None
            return
        turn, moves = self._turn, len(match.steps)
        if turn and (turn.match, turn.moves, turn.problem.view.seat) == (match, moves, seat):
            return
        ceremony = not moves and match.ceremony is not None
        wait = wait_before_moving(match.public, pace_at(table, match.public), self._rng, ceremony)
        level = players[seat].level or table.settings.level
        seed = self._rng.getrandbits(64)
        self.question = Problem(level, match.world.view(seat), seed, time_to_think(wait))
        self._turn = _Turn(match, moves, self.question, now + wait)

    def answer(self, problem: Problem, move: Move) -> None:
        if self._turn and self._turn.problem is problem and not problem.view.refusal(move):
            self._turn.answer = move

    def due(self, now: float) -> Play | None:
        turn = self._turn
        if not turn or now < self.deadline:
            return None
        view = turn.problem.view
        return view.seat, turn.answer or self.quick_move(view)

    def quick_move(self, view: View) -> Move:
        return choose("casual", view, self._rng.getrandbits(64), time_to_think(0))
