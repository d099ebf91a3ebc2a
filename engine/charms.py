"""The arcade's charms. Each belongs to one seat, and acts in one layer."""

from enum import StrEnum, auto
from typing import Final


class Charm(StrEnum):
    # A rule for one seat, in `laws`.
    BOOMERANG = auto()  # may transfer
    POCKET = auto()  # refills to seven
    SHIELD = auto()  # faces at most three cards
    FIREBIRD = auto()  # the lowest plain attack card of its takes burns, while the talon lasts
    HAT = auto()  # its covers give no rank to throw in
    BOOTS = auto()  # leads after its own take
    MIRROR = auto()  # covers a plain card with one of the same rank
    MOUSE = auto()  # covers any plain card with the lowest rank
    BRUSH = auto()  # covers a plain card with a higher one of its colour
    # A change to the deal, in `favours`.
    HORSESHOE = auto()  # its two lowest cards become trumps
    PIKE = auto()  # its lowest card becomes the best trump that it lacks
    MAGPIE = auto()  # has the next seat's best trump for its lowest card
    SAUCER = auto()  # the next seat's cards are seen, and it leads
    TURNIP = auto()  # has the next seat's two best plain cards for its two lowest
    # A way to score, in `arcade.score`.
    LAPTI = auto()  # covers without a trump pay more
    SAMOVAR = auto()  # a take does not lower the multiplier
    SPADE = auto()  # spades pay
    GINGERBREAD = auto()  # hearts pay
    KOKOSHNIK = auto()  # courts pay
    MATRYOSHKA = auto()  # cards laid beside another of their rank pay
    NEEDLE = auto()  # narrow covers pay more
    BASKET = auto()  # cards unloaded pay more
    BALALAIKA = auto()  # the multiplier starts higher
    TROIKA = auto()  # a swift escape pays more
    EGG = auto()  # the escape pays more


type Charms = tuple[Charm, ...]

MOST_CHARMS: Final = 4  # for one seat
# These hold for the whole game.
BINDING: Final = tuple(Charm)[: list(Charm).index(Charm.HORSESHOE)]
# The rest help to escape.
SCORING: Final = frozenset(list(Charm)[list(Charm).index(Charm.LAPTI) :])
