"""The options that make one family's Durak differ from another's, and their presets."""

from collections.abc import Mapping
from copy import replace
from dataclasses import asdict, dataclass
from typing import Any, Final, Literal, get_args
lazy import json

from engine.cards import ALL_CARDS, Cards, Rank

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
        return replace(self, deck=CLASSIC.deck).preset

    def options(self) -> dict[str, int | str]:
        return asdict(self)

    def differences(self) -> dict[str, int | str]:
        """The options in which these rules differ from `classic`."""
        classic = CLASSIC.options()
        return {name: value for name, value in self.options().items() if value != classic[name]}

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
    {name: get_args(kind) or (False, True) for name, kind in Rules.__annotations__.items()}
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
    """Reads a preset's name, or a mapping of options with an optional `preset`."""
    options = {"preset": stated} if isinstance(stated, str) else dict(stated)
    preset = options.pop("preset", "classic")
    if not isinstance(preset, str) or preset not in PRESETS:
        raise RulesError(f"unknown preset {str(preset)[:40]!r}: use {', '.join(PRESETS)}")
    return PRESETS[preset].changed(options)
