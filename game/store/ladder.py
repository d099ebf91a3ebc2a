"""A player's rating at puzzles, and the best rushes."""

from copy import replace
from datetime import date

from msgspec import Struct, field

from engine.study.rush import FIRST_RATING, rated
from game.store.arcade_book import TOP
from game.store.home import StoredFile, Versioned, home
from game.store.puzzle_book import Progress, Puzzle, all_shipped


class RushScore(Struct, frozen=True):
    name: str
    solved: int
    day: date


class _Rungs(Versioned):
    rating: int = FIRST_RATING
    tried: list[str] = field(default_factory=list)  # only a first try is rated
    top: list[RushScore] = field(default_factory=list)

    def after(self, puzzle: Puzzle, is_solved: bool) -> _Rungs:
        if puzzle.key in self.tried or not puzzle.rating:
            return self
        rating = rated(self.rating, puzzle.rating, is_solved)
        return replace(self, rating=rating, tried=[*self.tried, puzzle.key])


class Ladder(StoredFile[_Rungs]):
    """Until there is a file, it follows from the puzzles that have been solved."""

    def __init__(self) -> None:
        super().__init__(home() / "rush.json", _Rungs)
        self.now = self.read(_Rungs())
        if not self.now.tried and (solved := Progress().solved):
            for puzzle in (each for each in all_shipped() if each.key in solved):
                self.now = self.now.after(puzzle, solved[puzzle.key] == "unaided")

    def rate(self, puzzle: Puzzle, is_solved: bool) -> None:
        self.now = self.changed(self.now, lambda now: now.after(puzzle, is_solved))

    def enter(self, score: RushScore) -> None:
        def entered(now: _Rungs) -> _Rungs:
            return replace(now, top=sorted([*now.top, score], key=lambda each: -each.solved)[:TOP])

        self.now = self.changed(self.now, entered)
