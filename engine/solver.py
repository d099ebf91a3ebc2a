"""Exact play once the talon is empty and two seats are left, when every card is known."""

from enum import IntEnum
from typing import Final

from engine.cards import SUIT_CARDS, Cards, Seat
from engine.legal import grouped_moves, legal_moves
from engine.moves import Move
from engine.public import IDLE_TAKES_TO_DRAW, Public
from engine.view import View

type _Key = tuple[int | None, ...]

# A verdict that holds however many idle takes came before.
_ALWAYS: Final = 1000


class Value(IntEnum):
    LOSS = -1
    DRAW = 0
    WIN = 1


class OverBudgetError(Exception):
    """The solver has looked at as many positions as it was allowed."""


def is_endgame(public: Public) -> bool:
    """The game runs, the talon is empty, and at most two seats hold cards."""
    live = len(public.counts) - public.counts.count(0)
    return public.durak is None and not public.talon and live <= 2


def is_solvable(public: Public) -> bool:
    """An endgame, or the bout before it when two play and only the turned-up card is left."""
    if public.talon != 1:
        return is_endgame(public)
    # A seat that has played its last card in this bout may yet draw.
    live = {seat for seat, _ in public.plays} | {s for s, held in enumerate(public.counts) if held}
    return public.trump_card is not None and len(live) == 2


def groups_matter(public: Public, seat: Seat) -> bool:
    """Whether several cards at once can do better than the same cards one after another.

    They can only if the defender's answer to the first might stop the rest: a take that ends the
    bout, or a transfer.
    """
    if not public.rules.pile_on:
        return True
    return any(public.laws.passing) and (not public.table or seat == public.defender)


class Solver:
    """Solves an `is_solvable` position and all that follows it, for one seat, keeping its proofs.

    `budget` is the number of positions that it may still look at. Past that, its methods give
    None, and go on from where they stopped if the budget is raised.
    """

    def __init__(self, view: View, budget: int) -> None:
        self.budget = budget
        self.seat = view.seat
        self._own_secrets = view.hand & view.public.hidden
        self._trumps = SUIT_CARDS[view.public.trump]
        # For this seat and its foe: the most idle takes with which a win is proven, and the
        # fewest with which it is disproven. Each cycle adds to the count, so none is endless.
        self._won: tuple[dict[_Key, int], dict[_Key, int]] = ({}, {})
        self._not_won: tuple[dict[_Key, int], dict[_Key, int]] = ({}, {})

    def value(self, public: Public) -> Value | None:
        """The result for the solver's seat when both play perfectly."""
        if (won := self.reaches(public, Value.WIN)) is not False:
            return None if won is None else Value.WIN
        if (drawn := self.reaches(public, Value.DRAW)) is None:
            return None
        return Value.DRAW if drawn else Value.LOSS

    def reaches(self, public: Public, goal: Value) -> bool | None:
        """Whether the solver's seat can force a win, or with `DRAW` at least a draw."""
        try:
            if goal is Value.WIN:
                return self._search(public, True) > 0
            return goal is Value.LOSS or self._search(public, False) < 0
        except OverBudgetError:
            return None

    def best(self, public: Public) -> tuple[Value, Move] | None:
        """The value of a position in which the solver's seat is asked, and a move that keeps it."""
        value = self.value(public)
        if value is not None:
            for move in self.moves(public):
                if self.reaches(after(public, move), value):
                    return value, move
        return None

    def hand(self, public: Public, seat: Seat) -> Cards:
        if not public.counts[seat]:
            return 0
        return public.held(seat, self._own_secrets if seat == self.seat else ~self._own_secrets)

    def moves(self, public: Public) -> list[Move]:
        """The moves worth trying for the seat that a referee would ask, the likeliest first."""
        seat = public.turn
        hand = self.hand(public, seat)
        moves = legal_moves(public, seat, hand)
        if len(moves) == 1:
            return moves
        if groups_matter(public, seat):
            moves += grouped_moves(public, seat, moves)
        if public.uncovered.bit_count() > 1:
            # Nobody adds until all are covered, so one order of covering is as good as another.
            target = public.uncovered.bit_length() - 1
            moves = [move for move in moves if move.target in (None, target)]
        trumps, leading = self._trumps, not public.table
        throwable = self.hand(public, public.lead) & ~public.ranks

        def reluctance(move: Move) -> int:
            """Cheap cards first. Pairs are good to lead, and a cover should not invite more."""
            if not move.cards:
                return 1000
            cost = move.cards[0] - 8 * len(move.cards) + (64 if move.mask & trumps else 0)
            if leading:
                return cost - 6 * (hand & move.ranks).bit_count()
            return cost + 40 if throwable & move.ranks else cost

        moves.sort(key=reluctance)
        return moves

    def _search(self, public: Public, for_us: bool) -> int:
        """Positive if that side can force a win, and negative if not.

        The size is one more than the number of idle takes by which the count could be higher (for
        a win) or lower (otherwise) with the proof still standing.
        """
        idle = public.idle_takes
        if public.durak is not None:
            if public.durak and (self.seat in public.durak) != for_us:
                return _ALWAYS
            return -1 if not public.durak and any(public.counts) else -_ALWAYS
        key = self._key(public)
        won, not_won = self._won[for_us], self._not_won[for_us]
        if (margin := won.get(key, -1) - idle) >= 0:
            return margin + 1
        if (margin := idle - not_won.get(key, _ALWAYS)) >= 0:
            return -margin - 1
        if self.budget <= 0:
            raise OverBudgetError

        choosing = (public.turn == self.seat) == for_us
        # What the verdict is unless a move is found that settles it the other way.
        verdict = -_ALWAYS if choosing else _ALWAYS
        for move in self.moves(public):
            self.budget -= 1
            child = public.copy()
            closed = child.advance(public.turn, move) is not None
            result = self._search(child, for_us)
            if closed and not child.idle_takes:
                result = _ALWAYS if result > 0 else -_ALWAYS
            if (result > 0) == choosing:
                verdict = result
                break
            if abs(result) < abs(verdict):
                verdict = result
        if verdict > 0:
            verdict = min(verdict, IDLE_TAKES_TO_DRAW - idle)
            won[key] = idle + verdict - 1
        else:
            not_won[key] = idle + verdict + 1
        return verdict

    def _key(self, public: Public) -> _Key:
        own = public.held(self.seat, self._own_secrets)
        return (
            own, public.table, public.discard, public.uncovered, public.shown, public.turn,
            public.defender, public.taking, public.room(public.lead), public.trump_card,
            public.ranks, not public.bouts,
        )  # fmt: skip


def after(public: Public, move: Move) -> Public:
    """The position after the seat that a referee would ask makes this move."""
    child = public.copy()
    child.advance(public.turn, move)
    return child
