"""The puzzles that come with the game, and which of any puzzles the player has solved."""

from functools import cache
from typing import Literal, NamedTuple

import msgspec

from assets import ROOT
from engine.moves import Move, parse_move
from engine.record import Record, read_record
from engine.study.puzzles import Theme
from game.store.archive import fingerprint
from game.store.home import StoredFile, Versioned, home

GRADES = ("easy", "medium", "hard", "fiendish")

type _Index = dict[str, tuple[int, Theme, str]]
type Solved = Literal["unaided", "helped"]


class Puzzle(NamedTuple):
    record: Record
    key: str  # follows the cards, so progress outlives any renumbering
    grade: str | None = None  # None for one from the player's own games
    number: int = 0
    rating: int = 0
    theme: Theme | None = None
    answer: Move | None = None

    @classmethod
    def of(cls, record: Record) -> Puzzle:
        return cls(record, fingerprint(record))


@cache
def shipped(grade: str) -> tuple[Puzzle, ...]:
    """In sets of thirty, each from its easiest."""
    folder = ROOT / "puzzles"
    puzzles: list[Puzzle] = []
    index = msgspec.json.decode((folder / "index.json").read_bytes(), type=_Index)
    for name, (rating, theme, answer) in index.items():
        if name.startswith(grade):
            record = read_record((folder / f"{name}.durak").read_bytes())
            facts = len(puzzles) + 1, rating, theme, parse_move(answer)
            puzzles.append(Puzzle(record, fingerprint(record), grade, *facts))
    return tuple(puzzles)


def all_shipped() -> list[Puzzle]:
    return [puzzle for grade in GRADES for puzzle in shipped(grade)]


class _Solutions(Versioned):
    solved: dict[str, Solved] = {}  # noqa: RUF012 (msgspec copies it)


class Progress(StoredFile[_Solutions]):
    def __init__(self) -> None:
        super().__init__(home() / "puzzles.json", _Solutions)
        self.solved = self.read(_Solutions()).solved

    def next_unsolved(self, after: Puzzle | None = None) -> Puzzle | None:
        """Going on through the grades, and then round to any that were skipped."""
        book = all_shipped()
        start = book.index(after) + 1 if after in book else 0
        return next((p for p in book[start:] + book[:start] if p.key not in self.solved), None)

    def record(self, puzzle: Puzzle, how: Solved) -> None:
        """A later try with help does not take away a star."""

        def add(to: _Solutions) -> _Solutions:
            best = "unaided" if to.solved.get(puzzle.key) == "unaided" else how
            return _Solutions(solved=to.solved | {puzzle.key: best})

        self.solved = self.changed(_Solutions(solved=self.solved), add).solved
