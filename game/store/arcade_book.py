"""What outlasts a run: the top ten, the roads opened, achievements and the daily runs."""

from collections.abc import Callable, Iterable
from copy import replace
from datetime import date, timedelta
from typing import Annotated

from msgspec import Meta, Struct, field

from engine.arcade import ROADS, STAGES
from engine.arcade.feats import Feat
from game.store.home import StoredFile, Versioned, home
from game.store.settings import BackName, ClothName

TOP = 10
# How many achievements each takes.
BACKS: dict[BackName, int] = {
    "khokhloma": 0, "gzhel": 1, "forest": 5, "frost": 9, "ember": 13, "midnight": 17,
}  # fmt: skip
CLOTHS: dict[ClothName, int] = {
    "green": 0,
    "blue": 3,
    "wine": 7,
    "teal": 11,
    "plum": 15,
    "slate": 20,
}


class HighScore(Struct, frozen=True):
    run: str  # its id
    name: str
    score: int
    road: Annotated[int, Meta(ge=1, le=ROADS)]
    stage: Annotated[int, Meta(ge=0, le=STAGES)]  # how many were passed
    seed: int


class Honours(Versioned):
    top: list[HighScore] = field(default_factory=list)
    roads: Annotated[int, Meta(ge=1, le=ROADS)] = 1  # how many are open
    feats: list[Feat] = field(default_factory=list)
    days: dict[date, int] = field(default_factory=dict)  # the stages passed in each daily run

    def streak(self, today: date) -> int:
        """Days in a row with a daily run. Today does not break it until it is over."""
        day = last = today if today in self.days else today - timedelta(days=1)
        while day in self.days:
            day -= timedelta(days=1)
        return (last - day).days

    def with_score(self, entry: HighScore) -> Honours:
        """It replaces any from the same run."""
        top = [*(each for each in self.top if each.run != entry.run), entry]
        return replace(self, top=sorted(top, key=lambda each: -each.score)[:TOP])

    def with_feats(self, feats: Iterable[Feat]) -> Honours:
        return replace(self, feats=list(dict.fromkeys([*self.feats, *feats])))


class ArcadeBook(StoredFile[Honours]):
    def __init__(self) -> None:
        super().__init__(home() / "arcade.json", Honours)
        self.honours = self.read(Honours())

    def change(self, change: Callable[[Honours], Honours]) -> None:
        self.honours = self.changed(self.honours, change)
