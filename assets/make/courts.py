"""The upper half of each court card: a figure on a panel in its suit's tint."""

from assets.make import faces, jacks, kings, queens
from assets.make.costume import Figure
from assets.make.deck import HEIGHT, PANEL_TOP, card
from assets.make.ornament import berries, curl, daisy, grass, leaf, vine
from assets.make.palette import CREAM, DARK_GOLD, GOLD, LACQUER, LIGHT_GOLD, RED, SUIT_TINTS
from assets.make.suits import sign
from assets.make.svg import around, dot, glow, put, shape

EYE_LEVEL, HEAD_SCALE = 86, 1.04


def _garden(suit: str) -> str:
    """What grows in the gaps around the figure."""
    fruit = RED if suit in "SC" else LIGHT_GOLD
    shoots = [put(shoot, scale=0.62) for shoot in (leaf(), grass(), leaf(), curl(), leaf(), leaf())]
    right = vine(
        (100 + 166j, 112 + 130j, 98 + 110j, 104 + 80j, 108 + 60j, 106 + 48j, 102 + 34j),
        shoots,
        berries(fruit),
    )
    left = vine(
        (-98 + 168j, -108 + 156j, -106 + 144j, -97 + 138j),
        shoots[-2:],
        put(berries(fruit), scale=0.85),
    )
    return right + left + put(daisy(), 60, 25, 0.8) + put(daisy(), -53, 20, 0.55)


def _belt(suit: str) -> str:
    """It looks the same upside down, and hides the seam between the halves."""
    links = "".join(
        put(sign(suit), x, 0, 0.5, 90) + dot(x + 9.5, 0, 1.6, DARK_GOLD) for x in range(24, 110, 19)
    )
    return (
        shape("M-115-8H115V8H-115Z", CREAM, GOLD, 2.4)
        + around(links, 2)
        + dot(0, 0, 13, GOLD, LACQUER, 1.2)
        + put(daisy(SUIT_TINTS[suit].ink, GOLD), scale=1.05)
    )


def _court(figure: Figure, suit: str) -> str:
    def at_head(part: str) -> str:
        return put(part, 0, EYE_LEVEL, HEAD_SCALE)

    tint = SUIT_TINTS[suit]
    portrait = (
        _garden(suit)
        + at_head(figure.behind_head)
        + figure.body
        + at_head(faces.NECK + figure.head)
        + figure.held
    )
    return card(
        glow("panel", 0, -90, 130, tint.glow, tint.glow, tint.panel),
        shape(PANEL_TOP, "url(#panel)", GOLD, 2.4),
        put(portrait, 0, -HEIGHT / 2),
        _belt(suit),
    )


def drawings() -> dict[str, str]:
    return {
        f"cards/{rank}{suit}": _court(figure, suit)
        for rank, module in (("J", jacks), ("Q", queens), ("K", kings))
        for suit, figure in module.figures().items()
    }
