"""A player's choices, kept between runs in one JSON file."""

from copy import deepcopy, replace
from itertools import count
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import asdict

from engine.evening import Customs
from engine.rules import Rules
from game.home import PATIENCE, DamagedError, NewerError, read_stored
from game.i18n import N_, _
from net import Avatar, Settings, lock_for, write_whole

VERSION = 1
HOUSE_NAME_LENGTH = 24

type HandOrder = Literal["rank", "suit", "dealt"]

_DAMAGED = N_("The settings file was damaged, so the usual settings are back. It is kept as {path}")
_NEWER = N_(
    "{path} was written by a newer version of the game. It is left alone, "
    "and changes to the settings will not be kept."
)
_UNREADABLE = N_("{path} cannot be read, so changes to the settings will not be kept.")


class House(Struct, frozen=True):
    """The way one family plays."""

    rules: Rules
    customs: Customs


class Preferences(Struct):
    version: int = VERSION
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

    def __post_init__(self) -> None:
        for kept in (self.solo_table, self.hosted_table):
            kept.rules.check_seats(kept.seats)


class SettingsFile:
    """Never writes over a file that it could not read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.settings = self._saved = Preferences()
        self._writable = True
        self._trouble: tuple[str, Path] | None = None
        try:
            self.settings = self._load()
        except NewerError:
            self._writable, self._trouble = False, (_NEWER, path)
        except OSError:
            self._writable, self._trouble = False, (_UNREADABLE, path)
        self._saved = deepcopy(self.settings)

    @property
    def problem(self) -> str:
        """What went wrong in reading it, in the player's language; empty if nothing did."""
        return _(self._trouble[0]).format(path=self._trouble[1]) if self._trouble else ""

    def save(self) -> str:
        """Write what has changed here over what another window may have; returns any trouble."""
        if not self._writable:
            return ""
        try:
            with lock_for(self.path, PATIENCE):
                merged = _merged(self._load(), self._saved, self.settings)
                write_whole(self.path, msgspec.json.format(msgspec.json.encode(merged)))
        except NewerError:
            self._writable, self._trouble = False, (_NEWER, self.path)
            return self.problem
        except OSError as error:
            return _("The settings could not be saved: {cause}").format(
                cause=error.strerror or error
            )
        self.settings.houses = merged.houses
        self._saved = deepcopy(self.settings)
        return ""

    def _load(self) -> Preferences:
        try:
            return read_stored(self.path, Preferences, VERSION)
        except FileNotFoundError:
            pass
        except DamagedError:
            names = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
            aside = next(name for name in names if not name.exists())
            self.path.rename(aside)
            self._trouble = (_DAMAGED, aside)
        return deepcopy(self._saved)


def _merged(stored: Preferences, before: Preferences, now: Preferences) -> Preferences:
    """`stored`, with whatever has changed from `before` to `now`."""
    changes = {name: value for name, value in asdict(now).items() if value != getattr(before, name)}
    deleted = before.houses.keys() - now.houses.keys()
    houses = {name: house for name, house in stored.houses.items() if name not in deleted}
    houses |= {
        name: house for name, house in now.houses.items() if house != before.houses.get(name)
    }
    return replace(replace(stored, **changes), houses=houses)
