"""One seat's review as it comes in: a rough graph at once, then each move in turn."""

from copy import replace
from functools import partial

from engine.cards import Seat
from engine.moves import Move
from engine.record import Record
from engine.study.faults import Explained, explain_all
from engine.study.puzzles import missed_win
from engine.study.review import (
    Grade,
    Judgement,
    Question,
    moments,
    questions,
)
from game.app.analyst import Analyst

_UNREMARKABLE = (Grade.BEST, Grade.GOOD)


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
        self.explained: dict[int, Explained] | None = None
        self._questions = questions(self._game, self.judgements)
        self._question: Question | None = next(self._questions)

    @property
    def is_done(self) -> bool:
        return self.progress == 1

    def marks(self) -> dict[int, Grade]:
        """The turning points, each by the number of moves made once it is on the table."""
        grades = ((number + 1, each.grade) for number, each in self.judgements.items())
        return {moves: grade for moves, grade in grades if grade and grade not in _UNREMARKABLE}

    def mistakes(self) -> list[tuple[int, Move]]:
        """Those that can be tried again: each move's number, and the better one."""
        return [
            (number, each.better) for number, each in sorted(self.judgements.items()) if each.better
        ]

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
            analyst.ask(self._question.answer, self._learn)
        elif self.explained is None:
            explain = partial(explain_all, self.record, self.judgements)
            analyst.ask(explain, partial(setattr, self, "explained"))
        elif any(each.throws_a_win_away for each in self.judgements.values()):
            analyst.ask(partial(missed_win, self.record, self.seat), self._finish)
        else:
            self._finish(None)

    def _learn(self, judgements: dict[int, Judgement]) -> None:
        self.judgements |= judgements
        self._question = next(self._questions, None)
        self.progress = self._question.progress if self._question else 0.98

    def _finish(self, puzzle: Record | None) -> None:
        self.puzzle, self.progress = puzzle, 1.0
