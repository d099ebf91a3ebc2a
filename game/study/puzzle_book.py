"""The puzzles that come with the game, and which of any puzzles the player has solved."""

from functools import cache
from typing import Literal, NamedTuple

import msgspec

from assets import ROOT
from engine.record import Record, read_record
from game.home import PATIENCE, DamagedError, NewerError, home, read_stored
from game.i18n import N_, _
from game.study.archive import fingerprint
from net import lock_for, write_whole

VERSION = 1
GRADES = {
    "easy": N_("Easy"),
    "medium": N_("Medium"),
    "hard": N_("Hard"),
    "fiendish": N_("Fiendish"),
}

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


def title(puzzle: Puzzle) -> str:
    if not puzzle.grade:
        return _("From your game")
    return f"{_(GRADES[puzzle.grade])} · {puzzle.number}"


class _Stored(msgspec.Struct):
    version: int
    solved: dict[str, Solved]


class Progress:
    """Never writes over a file that it could not read; `problem` then says why."""

    def __init__(self) -> None:
        self.path = home() / "puzzles.json"
        self.solved: dict[str, Solved] = {}
        self.problem = ""
        self._read()

    def _read(self) -> None:
        try:
            self.solved |= read_stored(self.path, _Stored, VERSION).solved
        except FileNotFoundError:
            pass
        except NewerError:
            words = _("{path} is from a newer version of the game, so no progress is kept.")
            self.problem = words.format(path=self.path)
        except (OSError, DamagedError) as error:
            words = _("{path} cannot be read. Until it is mended or deleted, no progress is kept.")
            cause = getattr(error, "strerror", None) or error
            self.problem = f"{words.format(path=self.path)} ({cause})"

    def next_unsolved(self, after: Puzzle | None = None) -> Puzzle | None:
        """Going on through the grades, and then round to any that were skipped."""
        book = [puzzle for grade in GRADES for puzzle in shipped(grade)]
        start = book.index(after) + 1 if after in book else 0
        return next((p for p in book[start:] + book[:start] if p.key not in self.solved), None)

    def record(self, puzzle: Puzzle, how: Solved) -> None:
        """A later try with help does not take away a star."""
        try:
            with lock_for(self.path, PATIENCE):
                self._read()  # another window may have solved others since
                if self.solved.get(puzzle.key) != "unaided":
                    self.solved[puzzle.key] = how
                if not self.problem:
                    write_whole(self.path, msgspec.json.encode(_Stored(VERSION, self.solved)))
        except OSError as error:
            self.problem = _("Your progress could not be saved: {cause}").format(
                cause=error.strerror
            )
