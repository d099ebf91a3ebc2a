"""One seat's review as it comes in: a rough graph at once, then each move in turn."""

from collections.abc import Callable, Iterator
from copy import replace
from functools import partial

from engine.cards import Seat
from engine.record import Record
from engine.study.puzzles import missed_win
from engine.study.review import Grade, Judgement, moments, sketch, solve_ending, weigh
from game.app.analyst import Analyst

# The seconds of thought that a game's unsolved moves share, and the limits for one of them.
_THINKING = 3.0
_LEAST_THOUGHT, _MOST_THOUGHT = 0.04, 0.2
_UNREMARKABLE = (Grade.BEST, Grade.GOOD)

type _Question = Callable[[], dict[int, Judgement]]


class Review:
    """`judgements` is by the number of the move. Until `is_done`, `advance` an idle analyst."""

    def __init__(self, record: Record, seat: Seat) -> None:
        self.record, self.seat = record, seat
        self.judgements: dict[int, Judgement] = {}
        self.puzzle: Record | None = None
        self.progress = 0.0
        self._game = list(moments(record, seat))
        self.settled_at = len(self._game)  # the number of moves after which `fate` holds
        self.fate = replace(record, moves=record.moves[: self.settled_at]).world().public.fate(seat)
        self._questions = self._plan()
        self._question: _Question | None = next(self._questions)

    @property
    def is_done(self) -> bool:
        return self.progress == 1

    def marks(self) -> dict[int, Grade]:
        """The turning points, each by the number of moves made once it is on the table."""
        grades = ((number + 1, each.grade) for number, each in self.judgements.items())
        return {moves: grade for moves, grade in grades if grade and grade not in _UNREMARKABLE}

    def chances(self) -> dict[int, float]:
        """The seat's chance of escaping after that many moves, wherever it is known."""
        chances = {number + 1: each.after for number, each in self.judgements.items() if each.grade}
        chances |= {number: each.before for number, each in self.judgements.items()}
        # Two estimates of one position differ a little; the drop that a grade explains must show.
        chances |= {moves: self.judgements[moves - 1].after for moves in self.marks()}
        if self.fate is not None and (chances or self.is_done):
            chances |= dict.fromkeys((self.settled_at, len(self.record.moves)), self.fate)
        return dict(sorted(chances.items()))

    def advance(self, analyst: Analyst) -> None:
        """Ask the next question, or the last one again if it was dropped."""
        if self._question:
            analyst.ask(self._question, self._learn)
        elif any(each.throws_a_win_away for each in self.judgements.values()):
            analyst.ask(partial(missed_win, self.record, self.seat), self._finish)
        else:
            self._finish(None)

    def _plan(self) -> Iterator[_Question]:
        decisions = [moment for moment in self._game if moment.is_decision]
        yield partial(sketch, decisions)
        self.progress = 0.04
        yield partial(solve_ending, self._game)
        solved = {number for number, each in self.judgements.items() if each.exact}
        unsolved = [moment for moment in decisions if moment.number not in solved]
        for done, decision in enumerate(unsolved):
            self.progress = 0.1 + 0.88 * done / len(unsolved)
            think = min(max(_THINKING / len(unsolved), _LEAST_THOUGHT), _MOST_THOUGHT)
            yield partial(weigh, decision, think)
        self.progress = 0.98

    def _learn(self, judgements: dict[int, Judgement]) -> None:
        self.judgements |= judgements
        self._question = next(self._questions, None)

    def _finish(self, puzzle: Record | None) -> None:
        self.puzzle, self.progress = puzzle, 1.0
