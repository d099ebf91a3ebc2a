"""Endgame puzzles: proving that one has a single answer, grading it, and finding a missed win.

A puzzle is a record whose last position is a won endgame for the seat that is asked.
"""

import math
from copy import replace
from enum import StrEnum, auto

from engine.bots.casual import casual_move
from engine.bots.endgame import endgame_move
from engine.cards import SUIT_CARDS, Seat
from engine.deal import Deal
from engine.moves import TAKE, Kind, Move
from engine.record import Record
from engine.solver import OverBudgetError, Solver, Value, after, is_endgame
from engine.study.review import ENDGAME_BUDGET, moments, solve_backwards
from engine.view import View

# Bits of difficulty for each decision at which the habitual move loses.
AGAINST_HABIT = 1.5


class Theme(StrEnum):
    """What a puzzle's one winning move does."""

    TAKE = auto()  # takes, though it could cover
    COVER = auto()  # with the right one of several cards
    PAIR = auto()  # leads from several of a rank
    FORCE = auto()  # leads what cannot be covered
    TRUMP = auto()  # leads a trump that can be
    DECOY = auto()  # leads a plain card that can be, to draw another out


def theme_of(view: View, answer: Move) -> Theme:
    public = view.public
    if answer.kind is not Kind.ATTACK:
        return Theme.TAKE if answer == TAKE else Theme.COVER
    if (view.hand & answer.ranks).bit_count() > 1:
        return Theme.PAIR
    if not public.known[public.defender] & public.beaters[answer.cards[0]]:
        return Theme.FORCE
    return Theme.TRUMP if answer.mask & SUIT_CARDS[public.trump] else Theme.DECOY


def puzzle_at(record: Record, number: int) -> Record:
    """The endgame before that move, from the start of its bout, with every card face up."""
    worlds = list(replace(record, moves=record.moves[:number]).worlds())
    start = next(each for each in worlds if each.public.bouts == worlds[-1].public.bouts)
    bout_start = len(start.public.log)
    public, hands = start.public, tuple(start.hands)
    dealer = record.deal.dealer
    deal = Deal(public.rules, public.trump, hands, (), hands, public.lead, dealer, public.bouts)
    return Record(deal, record.moves[bout_start:number])


def solver_view(puzzle: Record) -> View:
    """The view of whoever is to solve it."""
    world = puzzle.world()
    return world.view(world.public.turn)


def winning_moves(solver: Solver, view: View) -> list[Move]:
    """Among all the legal moves, those of several cards included. Raises `OverBudgetError`."""
    wins = {move: solver.reaches(after(view.public, move), Value.WIN) for move in view.all_legal()}
    if None in wins.values():
        raise OverBudgetError
    return [move for move, won in wins.items() if won]


def still_wins(view: View) -> bool | None:
    """Whether the seat, on turn or not, can force a win; None if that is too hard to tell."""
    return Solver(view, ENDGAME_BUDGET).reaches(view.public, Value.WIN)


def difficulty(puzzle: Record, budget: int) -> float:
    """The bits of luck needed to guess every move against the bots' most stubborn defence."""
    world, bits = puzzle.world(), 0.0
    solver = Solver(solver_view(puzzle), budget)
    while world.public.durak is None:
        view = world.view(world.public.turn)
        move = casual_move(view)
        if view.seat != solver.seat:
            move = endgame_move(view, budget, [move])
        elif len(view.legal()) > 1:
            winning = winning_moves(solver, view)
            bits += math.log2(len(view.all_legal()) / len(winning))
            if move not in winning:
                bits, move = bits + AGAINST_HABIT, winning[0]
        world.play(view.seat, move)
    return bits


def missed_win(record: Record, seat: Seat) -> Record | None:
    """The last won position that the seat let slip, in a game that it went on to lose."""
    if record.deal.rules.cheating or seat not in (record.world().public.durak or ()):
        return None
    game = list(moments(record, seat))
    slips = (number for number, each in solve_backwards(game) if each.throws_a_win_away)
    for number in slips:
        # A slip made out of turn is asked about at the seat's last turn before it.
        for moment in reversed(game[: number + 1]):
            if not is_endgame(moment.view.public):
                break
            if moment.view.public.turn == seat and moment.is_decision and still_wins(moment.view):
                return puzzle_at(record, moment.number)
    return None
