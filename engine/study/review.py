"""Judges a seat's moves by what that seat could know: every function here is given only views."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple
lazy from statistics import fmean

from engine.cards import Seat
from engine.moves import Move
from engine.public import Play, Public
from engine.record import Record
from engine.refusal import refusal
from engine.solver import Solver, Value, after, is_endgame
from engine.view import View
lazy from engine.bots.appraisal import appraise, chance

# All the positions of one endgame share this, the last first: about two seconds at most.
ENDGAME_BUDGET = 250_000
# A suspect move is tried again in fresh deals, for this many times as long.
SECOND_LOOK = 3
# The seconds of thought that a game's unsolved moves share, and the limits for one of them.
THINKING = 3.0
LEAST_THOUGHT, MOST_THOUGHT = 0.04, 0.2
OPTIONS = 3
# A move that loses this much of the chance of escaping is half as accurate as the best.
HALF_AS_ACCURATE = 0.03


class Grade(Enum):
    BEST = auto()
    GOOD = auto()
    ONLY_MOVE = auto()  # in a solved endgame, every other move does worse
    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()
    REPRIEVE = auto()  # the other side's slip in a solved endgame


# The chance that a move must lose, after so many standard errors have been taken off its gap.
_ERRORS = ((Grade.BLUNDER, 0.15, 3), (Grade.MISTAKE, 0.08, 2), (Grade.INACCURACY, 0.04, 2))
ERRORS = tuple(grade for grade, _gap, _errors in _ERRORS)


class Moment(NamedTuple):
    """A position as the reviewed seat knew it, and the move that anyone then made."""

    number: int  # of that move, from 0
    view: View
    play: Play

    @property
    def is_decision(self) -> bool:
        is_own = self.play[0] == self.view.seat
        return is_own and len(self.view.legal()) > 1 and self.is_honest

    @property
    def is_honest(self) -> bool:
        """Nothing is said of false cards, catches, and Dones that only end a look."""
        public, (seat, move) = self.view.public, self.play
        return not public.rules.cheating or not refusal(public, seat, move.mask, move)


class Judgement(NamedTuple):
    """The chances are the reviewed seat's, of escaping; a draw counts half."""

    before: float
    after: float
    grade: Grade | None = None  # None where that seat had nothing to decide
    better: Move | None = None
    exact: bool = False
    options: tuple[tuple[Move, float], ...] = ()  # the best few moves, with their chances

    @property
    def throws_a_win_away(self) -> bool:
        return self.exact and self.grade is Grade.BLUNDER and self.before == 1


class Question(NamedTuple):
    progress: float  # of the review before it, from 0 to 1
    answer: Callable[[], dict[int, Judgement]]  # slow, and picklable


def moments(record: Record, seat: Seat) -> Iterator[Moment]:
    """Up to the move with which the seat's fate is settled."""
    for number, (world, play) in enumerate(zip(record.worlds(), record.moves, strict=False)):
        if world.public.fate(seat) is not None:
            return
        yield Moment(number, world.view(seat).honest(), play)


def sketch(decisions: Sequence[Moment]) -> dict[int, Judgement]:
    """First impressions, with no grades: they take a millisecond each."""
    on_turn = (each for each in decisions if each.view.public.turn == each.view.seat)
    chances = {each.number: chance(each.view) for each in on_turn}
    return {number: Judgement(value, value) for number, value in chances.items()}


def weigh(decision: Moment, think: float) -> dict[int, Judgement]:
    """Tries the move and its rivals in sampled deals.

    The largest of several noisy gaps tends to be too large, so only the second look can blame.
    """
    judgement = _sample(decision, 2 * decision.number, think)
    if judgement.grade in ERRORS:
        judgement = _sample(decision, 2 * decision.number + 1, think * SECOND_LOOK)
    return {decision.number: judgement}


def questions(game: Sequence[Moment], known: Mapping[int, Judgement]) -> Iterator[Question]:
    """A whole review, a step at a time. Add each answer to `known` before asking for the next."""
    decisions = [moment for moment in game if moment.is_decision]
    yield Question(0, partial(sketch, decisions))
    yield Question(0.04, partial(solve_ending, game))
    unsolved = [
        each for each in decisions if not (each.number in known and known[each.number].exact)
    ]
    for done, decision in enumerate(unsolved):
        think = min(max(THINKING / len(unsolved), LEAST_THOUGHT), MOST_THOUGHT)
        yield Question(0.1 + 0.88 * done / len(unsolved), partial(weigh, decision, think))


def judge_last_move(record: Record) -> Judgement:
    """By what its own seat could know."""
    moment = list(moments(record, record.moves[-1][0]))[-1]
    return (solve_ending([moment]) or weigh(moment, MOST_THOUGHT))[moment.number]


def accuracy(judgements: Iterable[Judgement]) -> float | None:
    """From 0 to 1. A position that was lost whatever the move counts for nothing."""
    own = (each for each in judgements if each.grade not in (None, Grade.REPRIEVE))
    gaps = [each.before - each.after for each in own if each.before > 0]
    return fmean(0.5 ** (gap / HALF_AS_ACCURATE) for gap in gaps) if gaps else None


def grade_gap(gap: float, error: float) -> Grade:
    """`gap` is the chance lost against the best move, and `error` its standard error."""
    for grade, least, errors in _ERRORS:
        if gap - errors * error >= least:
            return grade
    return Grade.GOOD if gap > 0 else Grade.BEST


def solve_ending(game: Sequence[Moment]) -> dict[int, Judgement]:
    return dict(solve_backwards(game))


def solve_backwards(game: Sequence[Moment]) -> Iterator[tuple[int, Judgement]]:
    """Exact judgements of both sides' moves, as far back from the end as the budget reaches."""
    ending = [moment for moment in game if _knows_every_card(moment.view) and moment.is_honest]
    if ending:
        solver = Solver(ending[0].view, ENDGAME_BUDGET)
        for moment in reversed(ending):
            if (judgement := _solved(solver, moment)) is None:
                return
            yield moment.number, judgement


def _knows_every_card(view: View) -> bool:
    """A seat that has played out its hand cannot tell how two others share the rest."""
    counts = view.public.counts
    others = sum(count > 0 for seat, count in enumerate(counts) if seat != view.seat)
    return is_endgame(view.public) and others <= 1


def _sample(decision: Moment, seed: int, think: float) -> Judgement:
    move = decision.play[1]
    appraisals = appraise(decision.view, seed, think, include=[move])
    best, played = appraisals[0], next(each for each in appraisals if each.move == move)
    grade = grade_gap(played.gap, played.gap_error)
    better = best.move if grade in ERRORS else None
    options = tuple((each.move, each.chance) for each in appraisals[:OPTIONS])
    return Judgement(best.chance, played.chance, grade, better, played.exact, options)


def _solved(solver: Solver, moment: Moment) -> Judgement | None:
    public, later = moment.view.public, moment.view.public.copy()
    later.advance(*moment.play)
    now, before = solver.value(later), solver.value(public)
    if now is None or before is None:
        return None
    is_own = moment.play[0] == solver.seat
    grade, better = None, None
    options: tuple[tuple[Move, float], ...] = ()
    if is_own and now < before:
        grade = Grade.BLUNDER
        # A card thrown in out of turn had no better move than waiting.
        if public.turn == solver.seat and (solution := solver.best(public)):
            better, options = solution[1], _solved_options(solver, public, solution[1])
    elif moment.is_decision:
        grade = Grade.ONLY_MOVE if _is_only_move(solver, moment, before) else Grade.BEST
    elif not is_own and now > before:
        grade = Grade.REPRIEVE
    return Judgement((1 + before) / 2, (1 + now) / 2, grade, better, True, options)


def _solved_options(solver: Solver, public: Public, best: Move) -> tuple[tuple[Move, float], ...]:
    moves = dict.fromkeys([best, *solver.moves(public)])
    values = {move: solver.value(after(public, move)) for move in moves}
    known = [(move, (1 + value) / 2) for move, value in values.items() if value is not None]
    return tuple(sorted(known, key=lambda option: -option[1])[:OPTIONS])


def _is_only_move(solver: Solver, moment: Moment, value: Value) -> bool:
    """Only a move that had several rivals is worth pointing out."""
    public = moment.view.public
    if value is Value.LOSS or public.turn != solver.seat:
        return False
    others = [move for move in solver.moves(public) if move != moment.play[1]]
    return len(others) > 1 and all(
        solver.reaches(after(public, move), value) is False for move in others
    )
