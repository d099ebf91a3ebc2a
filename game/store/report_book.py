"""The coach's report on each game, kept because a review takes seconds."""

from typing import Annotated

from msgspec import Meta, Struct, field

from engine.study.faults import Fault
from game.store.home import StoredFile, Versioned, home

KEPT = 200


class Assessment(Struct, frozen=True):
    accuracy: Annotated[float, Meta(ge=0, le=1)] | None
    faults: tuple[Fault, ...]


class _Reports(Versioned):
    games: dict[str, Assessment] = field(default_factory=dict)  # by the record's file name


class ReportBook(StoredFile[_Reports]):
    def __init__(self) -> None:
        super().__init__(home() / "coach.json", _Reports)
        self.games = self.read(_Reports()).games

    def add(self, name: str, assessment: Assessment) -> None:
        def added(to: _Reports) -> _Reports:
            return _Reports(games=dict(sorted((to.games | {name: assessment}).items())[-KEPT:]))

        self.games = self.changed(_Reports(games=self.games), added).games | {name: assessment}
