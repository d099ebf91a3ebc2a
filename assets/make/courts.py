"""The upper half of each court card."""

from assets.make.deck import PANEL_TOP, card
from assets.make.palette import GOLD, SUIT_TINTS
from assets.make.suits import badge
from assets.make.svg import put, shape


def drawings() -> dict[str, str]:
    return {
        f"cards/{rank}{suit}": card(
            shape(PANEL_TOP, tint.panel, GOLD, 2), put(badge(suit), 0, -80, 4)
        )
        for rank in "JQK"
        for suit, tint in SUIT_TINTS.items()
    }
