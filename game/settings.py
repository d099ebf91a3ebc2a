"""A player's choices, kept between runs in one JSON file."""

from itertools import count
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from engine.evening import Customs
from engine.rules import Rules
from game.home import DamagedError, NewerError, read_stored
from game.i18n import N_, _
from net import table
from net.saving.files import write_whole
from net.wire.values import Avatar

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


class Settings(Struct):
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
    card_counter: bool = False
    houses: dict[str, House] = field(default_factory=dict)
    solo_table: table.Settings = table.Settings(seats=3, hints=True, counter=True)
    hosted_table: table.Settings = table.Settings()
    last_address: str = ""

    def __post_init__(self) -> None:
        for kept in (self.solo_table, self.hosted_table):
            kept.rules.check_seats(kept.seats)


class SettingsFile:
    """Never writes over a file that it could not read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.settings = Settings()
        self._writable = True
        self._trouble: tuple[str, Path] | None = None
        try:
            self._load()
        except FileNotFoundError:
            pass
        except OSError:
            self._writable, self._trouble = False, (_UNREADABLE, path)

    @property
    def problem(self) -> str:
        """What went wrong in reading it, in the player's language; empty if nothing did."""
        return _(self._trouble[0]).format(path=self._trouble[1]) if self._trouble else ""

    def save(self) -> str:
        """Write the settings; returns what went wrong, if anything did."""
        if not self._writable:
            return ""
        try:
            write_whole(self.path, msgspec.json.format(msgspec.json.encode(self.settings)))
        except OSError as error:
            return _("The settings could not be saved: {cause}").format(cause=error.strerror)
        return ""

    def _load(self) -> None:
        try:
            self.settings = read_stored(self.path, Settings, VERSION)
        except NewerError:
            self._writable, self._trouble = False, (_NEWER, self.path)
        except DamagedError:
            names = (self.path.with_suffix(f".damaged-{number}.json") for number in count(1))
            aside = next(name for name in names if not name.exists())
            self.path.rename(aside)
            self._trouble = (_DAMAGED, aside)
