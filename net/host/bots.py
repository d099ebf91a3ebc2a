"""The bots' next move: whose it is, when it is due, and what to play if no answer comes."""

import math
from copy import replace
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from engine.bots import honest_move
from engine.cards import Seat
from engine.moves import Move
from engine.view import View
from net.host.match import Match
from net.protocol.pacing import Problem, next_bot, pace_at, time_to_think, wait_before_moving
from net.protocol.table import Table

# How long a bot may overrun its time before it is asked afresh, and how often it is asked.
PATIENCE = 5.0
ATTEMPTS = 3


class BotMove(NamedTuple):
    seat: Seat
    move: Move
    is_weaker: bool  # than the bot whose turn it is


@dataclass
class _Turn:
    match: Match
    moves: int
    problem: Problem
    due: float
    hopeless_at: float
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
        return turn.due if turn.answer else turn.hopeless_at

    def plan(self, table: Table, match: Match | None, now: float) -> None:
        """Keep the turn that is planned, unless the game has moved on."""
        players = table.players
        bots = [seat for seat, player in enumerate(players) if player.is_played_by_bot]
        seat = next_bot(match.public, bots) if match and not table.is_held else None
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
        view, player = match.world.view(seat), players[seat]
        character = player.avatar if player.is_bot else None
        self.question = Problem(level, view, seed, time_to_think(wait), character)
        self._turn = _Turn(match, moves, self.question, now + wait, now + wait + PATIENCE)

    def answer(self, problem: Problem, move: Move | None) -> None:
        """None if the thinking failed."""
        turn = self._turn
        if turn and turn.problem is problem:
            if move and not problem.view.refusal(move):
                turn.answer = move
            else:
                turn.hopeless_at = turn.due if problem.attempt == ATTEMPTS else 0.0

    def due(self, now: float) -> BotMove | None:
        turn = self._turn
        if not turn or now < self.deadline:
            return None
        problem, seat = turn.problem, turn.problem.view.seat
        if turn.answer:
            return BotMove(seat, turn.answer, is_weaker=False)
        if problem.attempt == ATTEMPTS:
            return BotMove(seat, self.quick_move(problem.view), is_weaker=True)
        turn.problem = self.question = replace(problem, attempt=problem.attempt + 1)
        turn.hopeless_at = now + problem.think + PATIENCE
        return None

    def quick_move(self, view: View) -> Move:
        return honest_move("casual", view, self._rng.getrandbits(64), time_to_think(0))
