"""The puzzles that come with the game, and which of any puzzles the player has solved."""

from functools import cache
from typing import Literal, NamedTuple

from assets import ROOT
from engine.record import Record, read_record
from game.store.archive import fingerprint
from game.store.home import StoredFile, Versioned, home

GRADES = ("easy", "medium", "hard", "fiendish")

type Solved = Literal["unaided", "helped"]


class Puzzle(NamedTuple):
    record: Record
    key: str  # follows the cards, so progress outlives any renumbering
    grade: str | None = None  # None for one from the player's own games
    number: int = 0

    @classmethod
    def of(cls, record: Record, grade: str | None = None, number: int = 0) -> Puzzle:
        return cls(record, fingerprint(record), grade, number)


@cache
def shipped(grade: str) -> tuple[Puzzle, ...]:
    """From the easiest."""
    files = sorted((ROOT / "puzzles" / grade).glob("*.durak"))
    return tuple(
        Puzzle.of(read_record(file.read_bytes()), grade, number)
        for number, file in enumerate(files, 1)
    )


class _Solutions(Versioned):
    solved: dict[str, Solved] = {}  # noqa: RUF012 (msgspec copies it)


class Progress(StoredFile[_Solutions]):
    def __init__(self) -> None:
        super().__init__(home() / "puzzles.json", _Solutions)
        self.solved = self.read(_Solutions()).solved

    def next_unsolved(self, after: Puzzle | None = None) -> Puzzle | None:
        """Going on through the grades, and then round to any that were skipped."""
        book = [puzzle for grade in GRADES for puzzle in shipped(grade)]
        start = book.index(after) + 1 if after in book else 0
        return next((p for p in book[start:] + book[:start] if p.key not in self.solved), None)

    def record(self, puzzle: Puzzle, how: Solved) -> None:
        """A later try with help does not take away a star."""

        def add(to: _Solutions) -> _Solutions:
            best = "unaided" if to.solved.get(puzzle.key) == "unaided" else how
            return _Solutions(solved=to.solved | {puzzle.key: best})

        known = _Solutions(solved=self.solved)
        self.solved = (self.update(known, add) or add(known)).solved
