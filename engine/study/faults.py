"""Why a move was a mistake: a fact that can be checked on the table, and the line that shows it.

The review has judged the move by what its player could know. The line uses the real cards.
"""

from enum import StrEnum, auto
from typing import NamedTuple

from engine.bots import honest_move
from engine.bots.prices import cheapest, dearest, price
from engine.cards import RANK_CARDS, SUIT_CARDS, Card, Seat, rank_of
from engine.moves import DONE, TAKE, Kind, Move
from engine.public import LAYING, Play
from engine.record import Record
from engine.solver import is_endgame
from engine.study.review import ERRORS, Judgement, accuracy, moments, questions
from engine.world import World

_THINK = 0.1  # for each move of an endgame; before that the network's first thought will do
_LONGEST_LINE = 40


class Fault(StrEnum):
    GAVE_A_RANK = auto()  # `card` let `by` throw its rank in
    ALLOWED_A_TRANSFER = auto()  # `by` passed the attack on, with `card`
    NEEDLESS_TAKE = auto()  # `card` would have answered
    FUTILE_COVER = auto()  # `card` was spent, and the seat took after all
    COSTLY_COVER = auto()  # taking would have kept `card`
    MISSED_TRANSFER = auto()  # with `card`
    MISSED_THROW_IN = auto()  # of `card`
    SPENT_A_TRUMP = auto()  # `card`, where the better move spends none
    GAVE_A_GOOD_CARD = auto()  # `by` picked `card` up
    NEEDLESS_THROW_IN = auto()  # of `card`
    BROKE_A_PAIR = auto()  # `card` had a mate in the hand
    EASY_LEAD = auto()  # `by` could cover `card`, and not `other`
    MISSED_A_PAIR = auto()  # the hand had several of the rank of `card`
    OVERPAID = auto()  # with `card`, where the cheaper `other` would do
    KEPT_THE_WRONG_CARD = auto()  # `card` went, and `other` stayed
    WRONG_MOMENT = auto()  # another move should have come first


class Diagnosis(NamedTuple):
    fault: Fault
    card: Card | None = None
    other: Card | None = None
    by: Seat | None = None


class Explained(NamedTuple):
    diagnosis: Diagnosis
    line: tuple[Play, ...]  # the move itself, and what `master` does in every seat after it


class Report(NamedTuple):
    """A whole review, in brief."""

    accuracy: float | None
    faults: tuple[Fault, ...]


def report(record: Record, seat: Seat) -> Report:
    judgements: dict[int, Judgement] = {}
    for question in questions(list(moments(record, seat)), judgements):
        judgements |= question.answer()
    faults = (each.diagnosis.fault for each in explain_all(record, judgements).values())
    return Report(accuracy(judgements.values()), tuple(faults))


def explain_all(record: Record, judgements: dict[int, Judgement]) -> dict[int, Explained]:
    """Each mistake, by the number of its move."""
    return {
        number: explain(world, record.moves[number], each.better or DONE)
        for number, world in enumerate(record.worlds())
        if (each := judgements.get(number)) and each.grade in ERRORS
    }


def explain(before: World, play: Play, better: Move) -> Explained:
    before = World(before.public.honest(), before.received, before.stack)
    line, this_bout = _punishment(before, play)
    _, move = play
    if move.kind is Kind.COVER or move.kind in LAYING:
        found = _punished(before, play, better, line[1:this_bout]) or _misspent(
            before, play, better
        )
    elif move == TAKE and better.cards:
        fault = Fault.NEEDLESS_TAKE if better.kind is Kind.COVER else Fault.MISSED_TRANSFER
        found = Diagnosis(fault, better.cards[0])
    elif move == DONE and better.cards:
        found = Diagnosis(Fault.MISSED_THROW_IN, better.cards[0])
    else:
        found = Diagnosis(Fault.WRONG_MOMENT)
    return Explained(found, line)


def _punishment(before: World, play: Play) -> tuple[tuple[Play, ...], int]:
    """To the end of an endgame, or else of the next bout. Also how much of it is in this bout."""
    world, line, this_bout = before.copy(), [play], 1
    public, bout = world.public, before.public.bouts
    world.play(*play)
    while public.fate(play[0]) is None and len(line) < _LONGEST_LINE:
        is_ending = is_endgame(public)
        if public.bouts > bout + 1 and not is_ending:
            break
        this_bout += public.bouts == bout
        view = world.view(public.turn)
        line.append((view.seat, honest_move("master", view, 0, _THINK * is_ending)))
        world.play(*line[-1])
    return tuple(line), this_bout


def _punished(before: World, play: Play, better: Move, rest: tuple[Play, ...]) -> Diagnosis | None:
    """By what happens in the rest of the bout."""
    public, (seat, move) = before.public, play
    card = dearest(move.mask, public.trump)
    takers = [by for by, each in rest if each == TAKE] + [public.defender] * public.taking
    new_ranks = move.ranks & ~(public.ranks | better.ranks) if move.kind is Kind.COVER else 0
    if move.kind is Kind.COVER and better == TAKE and seat in takers:
        return Diagnosis(Fault.FUTILE_COVER, card)
    for by, each in rest:
        if each.kind is Kind.ATTACK and each.mask & new_ranks:
            return Diagnosis(Fault.GAVE_A_RANK, card, by=by)
        if each.kind in (Kind.TRANSFER, Kind.SHOW) and by in public.rivals[seat]:
            return Diagnosis(Fault.ALLOWED_A_TRANSFER, each.cards[0], by=by)
    worth = price(card, public.trump)
    is_dearer = all(price(other, public.trump) < worth for other in better.cards)
    if move.kind is Kind.ATTACK and takers and takers[0] != seat and is_dearer:
        return Diagnosis(Fault.GAVE_A_GOOD_CARD, card, by=takers[0])
    return None


def _misspent(before: World, play: Play, better: Move) -> Diagnosis:
    """By comparing the cards played with those of the better move."""
    public, (seat, move) = before.public, play
    hand, trump = before.hand(seat), public.trump
    card = dearest(move.mask & ~better.mask or move.mask, trump)
    if better.kind in (Kind.TRANSFER, Kind.SHOW) and move.kind is Kind.COVER:
        return Diagnosis(Fault.MISSED_TRANSFER, better.cards[0])
    if better == TAKE:
        return Diagnosis(Fault.COSTLY_COVER, card)
    if move.mask & SUIT_CARDS[trump] and not better.mask & SUIT_CARDS[trump]:
        return Diagnosis(Fault.SPENT_A_TRUMP, card)
    if better == DONE or (better.mask and move.mask | better.mask == move.mask != better.mask):
        return Diagnosis(Fault.NEEDLESS_THROW_IN, card)
    if not better.mask & ~move.mask:
        return Diagnosis(Fault.WRONG_MOMENT)
    other = cheapest(better.mask & ~move.mask, trump)

    def is_paired(one: Card) -> bool:
        return bool(hand & RANK_CARDS[rank_of(one)] & ~(1 << one | move.mask))

    def is_beaten(one: Card) -> bool:
        return bool(before.hand(public.defender) & public.beaters[one])

    if move.kind is Kind.ATTACK and is_beaten(card) and not is_beaten(other):
        return Diagnosis(Fault.EASY_LEAD, card, other, public.defender)
    if not public.table and (is_paired(other) or move.ranks >> other & 1) and not is_paired(card):
        return Diagnosis(Fault.MISSED_A_PAIR, other)
    if move.kind is Kind.COVER and is_paired(card) and not is_paired(other):
        return Diagnosis(Fault.BROKE_A_PAIR, card)
    is_overpaid = price(other, trump) < price(card, trump)
    return Diagnosis(Fault.OVERPAID if is_overpaid else Fault.KEPT_THE_WRONG_CARD, card, other)
