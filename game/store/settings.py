"""A player's choices, kept between runs in one JSON file."""

from copy import deepcopy, replace
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import asdict

from engine.bots.handicap import RUNGS
from engine.evening import Customs
from engine.rules import Rules
from game.store.home import StoredFile, Versioned
from net import Avatar, Settings

HOUSE_NAME_LENGTH = 24

type HandOrder = Literal["rank", "suit", "dealt"]
type BackName = Literal["khokhloma", "gzhel", "forest", "frost", "ember", "midnight"]
type ClothName = Literal["green", "blue", "wine", "teal", "plum", "slate"]


class House(Struct, frozen=True):
    """The way one family plays."""

    rules: Rules
    customs: Customs


class Preferences(Versioned):
    name: str = ""
    avatar: Avatar = 0
    language: str = ""  # empty for the system's
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.7
    animation_speed: Annotated[float, Meta(ge=0.25, le=4)] = 1.0
    reduced_motion: bool = False
    four_colour: bool = False
    large_indices: bool = False
    hand_order: HandOrder = "rank"
    fullscreen: bool = False
    houses: dict[str, House] = field(default_factory=dict)
    solo_table: Settings = Settings(seats=3, hints=True, counter=True)
    hosted_table: Settings = Settings()
    last_address: str = ""
    music: Annotated[float, Meta(ge=0, le=1)] = 0.6
    card_back: BackName = "khokhloma"
    cloth: ClothName = "green"
    auto_done: bool = True
    even_match: bool = False
    rung: Annotated[int, Meta(ge=0, lt=RUNGS)] = 0  # of the even match

    def __post_init__(self) -> None:
        for kept in (self.solo_table, self.hosted_table):
            kept.rules.check_seats(kept.seats)


class SettingsFile(StoredFile[Preferences]):
    def __init__(self, path: Path) -> None:
        super().__init__(path, Preferences)
        self.settings = self.read(Preferences())
        self._saved = deepcopy(self.settings)

    def save(self) -> bool:
        """Write only what has changed in this window."""
        before, now = self._saved, self.settings
        if merged := self.update(before, lambda stored: _merged(stored, before, now)):
            now.houses = merged.houses
            self._saved = deepcopy(now)
        return merged is not None


def _merged(stored: Preferences, before: Preferences, now: Preferences) -> Preferences:
    """`stored`, with whatever has changed from `before` to `now`."""
    changes = {name: value for name, value in asdict(now).items() if value != getattr(before, name)}
    deleted = before.houses.keys() - now.houses.keys()
    houses = {name: house for name, house in stored.houses.items() if name not in deleted}
    houses |= {
        name: house for name, house in now.houses.items() if house != before.houses.get(name)
    }
    return replace(replace(stored, **changes), houses=houses)
