"""The colours of Khokhloma lacquer, and each suit's tint."""

from typing import NamedTuple

LACQUER = "#24161a"
RED, DARK_RED, LIGHT_RED = "#cf2a2a", "#951a22", "#ee5a3c"
GOLD, DARK_GOLD, LIGHT_GOLD = "#f4b630", "#cf8a1c", "#ffe08a"
CREAM, DARK_CREAM, WHITE = "#fbf3df", "#e4d5b4", "#fffdf6"
TEAL, DARK_TEAL, GREEN = "#1d7563", "#124d43", "#5c9e48"
BLUE, DARK_BLUE, SKY = "#2f62ad", "#1f3f7c", "#8fc3e0"
PLUM, DARK_PLUM = "#74398c", "#4e2466"
SKIN, DARK_SKIN, BLUSH = "#f8d3aa", "#e3ab7c", "#f09a84"
FUR, BROWN, TAN = "#5b3526", "#8a5230", "#c99460"
GINGER, FLAX = "#dd6b20", "#f0c869"
SILVER, GREY, SLATE = "#d9dee3", "#9aa3ad", "#5a6370"


class Tint(NamedTuple):
    """A suit's colours. Nothing else uses them, so the four-colour deck can swap them by name."""

    ink: str
    panel: str
    glow: str


SUIT_TINTS = {
    "S": Tint("#1e1820", "#16131f", "#38345a"),
    "H": Tint("#cd1f27", "#7e101d", "#c4232b"),
    "D": Tint("#d2261c", "#a82a12", "#e8621f"),
    "C": Tint("#1b1c1a", "#0d1c18", "#1c4a3b"),
}
FOUR_COLOUR_TINTS = SUIT_TINTS | {
    "D": Tint("#1459c4", "#12357f", "#2a6fd0"),
    "C": Tint("#0f7a35", "#0c4a24", "#238a42"),
}


# Each cloth from its lit middle to its dark corners.
CLOTHS = {
    "green": ("#22744f", "#1d6847", "#15543a", "#0d3a29", "#061f17"),
    "blue": ("#2a5f9c", "#24548c", "#1b4272", "#122c50", "#09172c"),
    "wine": ("#8a2c3e", "#7a2536", "#621b2b", "#44121e", "#240910"),
    "teal": ("#1c7480", "#186772", "#12525c", "#0c3840", "#061e22"),
    "plum": ("#62408c", "#57377d", "#452a66", "#2f1b47", "#190d27"),
    "slate": ("#4c5560", "#434b55", "#343b44", "#23282f", "#121519"),
}
