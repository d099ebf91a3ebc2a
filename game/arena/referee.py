"""One game of a match: who sits where, who is asked, and who forfeits."""

import hashlib
from dataclasses import dataclass
from typing import cast

from engine.bots import Level, choose
from engine.deal import deal_game
from engine.moves import Move
from engine.rules import Rules
from engine.view import View
from game.arena.outsider import ForfeitError, Outsider
from game.arena.protocol import read_answer, write_request

COMMAND = "cmd:"


class EntrantError(Exception):
    """An outside bot's command cannot be run."""


@dataclass(frozen=True)
class Contest:
    entrants: tuple[str, ...]  # each a level, or `cmd:` and a command
    rules: Rules
    seed: int
    think: float
    patience: float


@dataclass(frozen=True)
class Finish:
    duraks: tuple[int, ...]  # as places in `Contest.entrants`; none for a draw
    forfeiter: int | None = None
    fault: str = ""


class Umpire:
    """Plays a match's games one at a time, and keeps each outside bot running between them."""

    def __init__(self, match: Contest) -> None:
        self._match = match
        self._outsiders: dict[int, Outsider] = {}

    def play(self, game: int) -> Finish:
        """Each deal is played once for every seat, with the entrants moved on by one."""
        match, seats = self._match, len(self._match.entrants)
        deal, shift = divmod(game, seats)
        seed = hashlib.sha256(f"arena {match.seed} {deal}".encode()).digest()
        world = deal_game(match.rules, seats, seed, dealer=seats - 1).world()
        public = world.public
        while public.durak is None:
            seat = public.turn
            try:
                move = self._ask((seat + shift) % seats, world.view(seat), game)
            except ForfeitError as error:
                forfeiter = (seat + shift) % seats
                self._outsiders.pop(forfeiter).close()
                team = (other for other in range(seats) if other not in public.rivals[forfeiter])
                return Finish(tuple(team), forfeiter, str(error))
            world.play_checked(seat, move)
        return Finish(tuple((seat + shift) % seats for seat in public.durak))

    def close(self) -> None:
        while self._outsiders:
            self._outsiders.popitem()[1].close()

    def _ask(self, entrant: int, view: View, game: int) -> Move:
        name, legal = self._match.entrants[entrant], view.legal()
        if len(legal) == 1:
            return legal[0]
        if not name.startswith(COMMAND):
            seed = hash((self._match.seed, game, len(view.public.log)))
            return choose(cast(Level, name), view, seed, self._match.think)
        if entrant not in self._outsiders:
            try:
                self._outsiders[entrant] = Outsider(
                    name.removeprefix(COMMAND), self._match.patience
                )
            except (OSError, ValueError) as error:
                raise EntrantError(f"cannot run {name}: {error}") from None
        answer = self._outsiders[entrant].ask(write_request(view))
        try:
            return read_answer(answer, view)
        except ValueError as error:
            raise ForfeitError(f"it answered {answer.strip()[:60]!r}: {error}") from None
