"""The options that make one family's Durak differ from another's, and their presets."""

from collections.abc import Iterable, Mapping
from copy import replace
from dataclasses import dataclass
from itertools import chain
from typing import Any, Final, Literal, get_args
lazy import json

from engine.cards import ALL_CARDS, Cards, Rank
from engine.charms import MOST_CHARMS, Charm, Charms

HAND_SIZE: Final = 6
MIN_SEATS: Final = 2
MAX_SEATS: Final = 8


class RulesError(ValueError):
    """Options that do not exist, or that cannot be played by that many seats."""


@dataclass(frozen=True, slots=True)
class Rules:
    deck: Literal[24, 36, 52] = 36
    pile_on: bool = True
    throwers: Literal["all", "neighbours", "attacker"] = "all"
    order: Literal["clockwise", "race"] = "clockwise"
    ceiling: bool = True
    first_bout_five: bool = False
    free_helpers: bool = False
    decline: bool = False
    named_trump: bool = False
    transfer: Literal["off", "lay", "show"] = "off"
    swap: bool = False
    teams: bool = False
    first_bout_transfer: bool = True
    low_beats_ace: bool = False
    proud_spades: bool = False
    draws: bool = True
    cheating: bool = False
    # Not an option, but each seat's in one game. Any game that lists them is scored.
    charms: tuple[Charms, ...] = ()

    @property
    def lowest_rank(self) -> Rank:
        return 13 - self.deck // 4

    @property
    def cards(self) -> Cards:
        """The whole deck."""
        missing = 52 - self.deck
        return ALL_CARDS >> missing << missing

    @property
    def seat_counts(self) -> range:
        """The numbers of seats that can play these rules."""
        most = self.deck // HAND_SIZE
        return range(4, most + 1, 2) if self.teams else range(MIN_SEATS, most + 1)

    @property
    def preset(self) -> str | None:
        """The name of the preset that these rules are exactly, if any."""
        return next((name for name, rules in PRESETS.items() if rules == self), None)

    @property
    def preset_of_any_deck(self) -> str | None:
        """As `preset`, whatever the deck: a big table must have a big one."""
        return replace(self.plain, deck=CLASSIC.deck).preset

    @property
    def plain(self) -> Rules:
        """Without the charms."""
        return self.with_charms(())

    def with_charms(self, held: Iterable[Charms]) -> Rules:
        return replace(self, charms=tuple(held))

    def options(self) -> dict[str, int | str]:
        return {name: getattr(self, name) for name in CHOICES}

    def differences(self) -> dict[str, int | str]:
        """The options in which these rules differ from `classic`."""
        classic = CLASSIC.options()
        return {name: value for name, value in self.options().items() if value != classic[name]}

    def stated(self, options: Mapping[str, int | str]) -> dict[str, Any]:
        """These of its options, with any charms, as `parse_rules` reads them."""
        return {**options, "charms": self.charms} if self.charms else dict(options)

    def changed(self, options: Mapping[str, Any]) -> Rules:
        """These rules with some options set, each checked by name and value."""
        for name, value in options.items():
            if name not in CHOICES:
                raise RulesError(f"unknown option {name[:40]!r}: use {', '.join(CHOICES)}")
            allowed = CHOICES[name]
            if type(value) is not type(allowed[0]) or value not in allowed:
                raise RulesError(f"option {name} must be {' or '.join(map(json.dumps, allowed))}")
        return replace(self, **options)

    def check_seats(self, seats: int) -> None:
        if self.charms and len(self.charms) != seats:
            raise RulesError(f"charms must have one entry for each of the {seats} seats")
        if any(len(held) > MOST_CHARMS for held in self.charms):
            raise RulesError(f"a seat has at most {MOST_CHARMS} charms")
        if seats in self.seat_counts:
            return
        if not MIN_SEATS <= seats <= MAX_SEATS:
            raise RulesError(f"a table has {MIN_SEATS} to {MAX_SEATS} seats, not {seats}")
        if self.teams and seats not in (4, 6, 8):
            raise RulesError(f"teams need 4, 6 or 8 seats, not {seats}")
        raise RulesError(
            f"a deck of {self.deck} cards seats at most {self.seat_counts[-1]}, not {seats}"
        )


# Every option with its values. Records, the command line and the rules screen all read this.
CHOICES: Final[Mapping[str, tuple[int | str, ...]]] = frozendict(
    (name, get_args(kind) or (False, True))
    for name, kind in Rules.__annotations__.items()
    if name != "charms"
)
CLASSIC: Final = Rules()
PRESETS: Final[Mapping[str, Rules]] = frozendict(
    {
        "classic": CLASSIC,
        "swift": Rules(pile_on=False, order="race"),
        "transfer": Rules(transfer="lay"),
        "teams": Rules(teams=True),
    }
)


def parse_rules(stated: str | Mapping[str, Any]) -> Rules:
    """Reads a preset's name, or a mapping of options with an optional `preset` and `charms`."""
    options = {"preset": stated} if isinstance(stated, str) else dict(stated)
    preset = options.pop("preset", "classic")
    if not isinstance(preset, str) or preset not in PRESETS:
        raise RulesError(f"unknown preset {str(preset)[:40]!r}: use {', '.join(PRESETS)}")
    charms = _parse_charms(options.pop("charms", []))
    return PRESETS[preset].changed(options).with_charms(charms)


def _parse_charms(stated: object) -> tuple[Charms, ...]:
    if not isinstance(stated, list) or not all(isinstance(held, list) for held in stated):
        raise RulesError("charms must be a list of names for each seat")
    for name in chain(*stated):
        if name not in list(Charm):
            raise RulesError(f"unknown charm {str(name)[:40]!r}")
    return tuple(tuple(map(Charm, held)) for held in stated)
