"""Paper, pip cards, aces and the back. The game adds the indices, in the player's language."""

from assets.make.ornament import (
    Curve,
    berries,
    curl,
    currant_leaf,
    daisy,
    grass,
    leaf,
    palmette,
    petal,
    rose,
    rowan,
    strawberry,
    vine,
)
from assets.make.palette import CREAM, DARK_GOLD, DARK_RED, GOLD, LACQUER, RED, SUIT_TINTS, WHITE
from assets.make.suits import SIGNS, sign
from assets.make.svg import (
    around,
    box,
    document,
    dot,
    flipped,
    glow,
    line,
    mirrored,
    put,
    shape,
    sheen,
)
from assets.make.trinkets import trinkets

WIDTH, HEIGHT = 250, 350
# Cards are drawn about their centre. The panel leaves a notch for each index.
EDGE = box(-124.2, -174.2, 248.4, 348.4, 15.5)
PANEL_TOP = "M-115 0V-43Q-115-53-105-53H-73Q-63-53-63-63V-155Q-63-165-53-165H105Q115-165 115-155V0"
PANEL = PANEL_TOP + "V43Q115 53 105 53H73Q63 53 63 63V155Q63 165 53 165H-105Q-115 165-115 155Z"
FRAME_GOLD = "#dcb55e"
GOLD_LEAF = ("#ffe590", "#fbc83e", "#ffeba6", "#fbc83e", "#ffe590")

# For each rank, the rows that hold two pips and the rows that hold one.
PIP_ROWS: dict[str, tuple[tuple[int, ...], tuple[int, ...]]] = {
    "2": ((), (-100, 100)),
    "3": ((), (-104, 0, 104)),
    "4": ((-100, 100), ()),
    "5": ((-104, 104), (0,)),
    "6": ((-108, 0, 108), ()),
    "7": ((-112, 0, 112), (-56,)),
    "8": ((-112, 0, 112), (-56, 56)),
    "9": ((-126, -48, 48, 126), (0,)),
    "T": ((-130, -40, 40, 130), (-85, 85)),
}
# The trinket; the ground's middle and edge; and the flowers and the vines, each with its shade.
BACK_PAINTS = {
    "gzhel": ("samovar", "#ffffff", "#e4edf8", "#2f62ad", "#1f3f7c", "#4a7fc8", "#27509a"),
    "forest": ("turnip", "#17594d", "#0b2420", "#e8783c", "#a04a1c", "#b9d65a", "#6f9e38"),
    "frost": ("troika", "#4a86c0", "#1b3a68", "#8fc3e0", "#5c94c8", "#ffffff", "#c4d8ec"),
    "ember": ("firebird", "#f08a24", "#b0301c", "#7c141e", "#4c0c14", "#ffe9a0", "#f4c050"),
    "midnight": ("egg", "#4e2466", "#120c1c", "#74398c", "#3e1c54", "#a6f56a", "#5c9e48"),
}
PIP_COLUMN = 33


def card(*parts: str) -> str:
    return document(WIDTH, HEIGHT, put("".join(parts), WIDTH / 2, HEIGHT / 2))


def _paper() -> str:
    return card(shape(EDGE, CREAM, "#a8946c", 1.6), shape(PANEL, WHITE, FRAME_GOLD, 1.6))


def _gilded() -> str:
    return card(
        sheen("leaf", -125 - 175j, 125 + 175j, *GOLD_LEAF),
        shape(EDGE, "url(#leaf)", "#94600f", 1.6),
        shape(PANEL, "#fff0bd", DARK_GOLD, 2.4),
    )


def _margin_vines(stem: Curve, leaves: int) -> str:
    """All gold, so that nothing in them is taken for a pip."""
    shoots = [put(leaf(), scale=1.05 - 0.04 * order) for order in range(leaves)]
    return around(vine(stem, shoots, put(daisy(GOLD, DARK_GOLD), 0, -6, 1.15), FRAME_GOLD), 2)


def _pips(rank: str, suit: str) -> str:
    pairs, singles = PIP_ROWS[rank]
    places = [(x, y) for y in pairs for x in (-PIP_COLUMN, PIP_COLUMN)] + [(0, y) for y in singles]
    size = 2.3 if rank in "9T" else 2.55 if pairs else 3.4
    pips = "".join(put(sign(suit), x, y, size, 180 * (y > 0)) for x, y in places)
    stem = (86 + 40j, 100 + 10j, 84 - 20j, 87 - 52j, 90 - 84j, 100 - 110j, 91 - 136j)
    return card(_margin_vines(stem, 7), pips)


def _ace(suit: str) -> str:
    """The sign, lacquered and painted like a spoon, on a sun."""
    tint = SUIT_TINTS[suit]
    bloom = rose() if suit in "SC" else rose(LACQUER, DARK_RED)
    sprays = {
        "S": mirrored(put(grass(), 8, 14, 1.2, 62) + put(berries(), 36, 20, 0.9, 120))
        + put(palmette(), 0, -8, 1.05),
        "H": mirrored(put(curl(), 10, -6, 1.4, 22) + put(grass(), 14, 0, 0.9, 55))
        + put(palmette(GOLD, CREAM), 0, 12, 0.95, 180),
        "D": around(put(palmette(GOLD, CREAM), 0, -12, 1.05), 2)
        + mirrored(put(petal(), 20, 0, 1.2, 90)),
        "C": put(palmette(), 0, -20, 1.15) + mirrored(put(palmette(), 15, 8, 1.15, 105)),
    }
    outline = shape(SIGNS[suit], GOLD, DARK_GOLD, 0.9) + shape(SIGNS[suit], tint.ink, GOLD, 0.5)
    painted = put(outline, scale=6.2) + sprays[suit] + put(bloom, 0, 6 * (suit == "S"), 0.8)
    scrolls = put(curl(DARK_GOLD), 2, -90, 1.9, 42) + put(leaf(), 3, -88, 1.3, 82)
    crest = mirrored(scrolls) + put(palmette(GOLD, tint.ink), 0, -96, 1.9)
    return card(
        _margin_vines((88 - 52j, 102 - 84j, 84 - 110j, 91 - 136j), 4),
        around(crest, 2),
        around(put(petal(GOLD), 0, -66, 1.2), 32),
        dot(0, 0, 72, CREAM, DARK_GOLD, 1.6),
        put(painted, 0, 6 * (suit == "H") - 5 * (suit in "SC"), 1.2),
    )


def _back(middle: str) -> str:
    scroll = (4 - 60j, 30 - 58j, 80 - 62j, 85 - 104j, 88 - 146j, 32 - 152j, 30 - 116j)
    leaves = [leaf(), put(leaf(), scale=0.7)] * 2 + [put(leaf(), scale=0.8), "", leaf(), "", leaf()]
    quarter = (
        vine(scroll, leaves)
        + put(rose(), 53, -106, 1.15)
        + put(currant_leaf(), 46, -36, 1.05, 68)
        + put(curl(), 78, -19, 1.05, 30)
        + put(berries(), 88, -140, 1.1, 45)
        + put(berries(), 92, -60, 1, 10)
    )
    axis = (
        put(palmette(), 0, -62, 1.15)
        + line("M0-100V-126", GOLD, 1.5)
        + put(strawberry(), 0, -126, 1.2)
        + put(daisy(), 0, -108)
        + put(rowan(), 66, 0, 1.25, 90)
    )
    return card(
        glow("lacquer", 0, 0, 190, "#6e141e", LACQUER),
        shape(EDGE, CREAM, "#a8946c", 1.6),
        shape(box(-116, -166, 232, 332, 10), RED),
        shape(box(-108, -158, 216, 316, 6), "url(#lacquer)", GOLD, 2.4),
        around(quarter + flipped(quarter) + axis, 2),
        around(put(petal(), 0, -38, 1.25), 20),
        dot(0, 0, 42, LACQUER, GOLD, 2.4),
        middle,
    )


def _backs() -> dict[str, str]:
    """The arcade's are the usual one in other paints, each with a trinket at its heart."""
    backs, hearts = {"khokhloma": _back(put(rose(), scale=1.8))}, trinkets()
    for name, (trinket, *paints) in BACK_PAINTS.items():
        drawing = _back("HEART")
        for usual, paint in zip(
            ("#6e141e", LACQUER, RED, DARK_RED, GOLD, DARK_GOLD), paints, strict=True
        ):
            drawing = drawing.replace(usual, paint)
        backs[name] = drawing.replace("HEART", put(hearts[trinket], scale=0.92))
    return backs


def drawings() -> dict[str, str]:
    cards = {
        "paper": _paper(),
        "gilded": _gilded(),
    }
    cards |= {f"back-{name}": back for name, back in _backs().items()}
    for suit in SIGNS:
        cards[f"suit-{suit}"] = document(20, 20, put(sign(suit), 10, 10))
        cards[f"A{suit}"] = _ace(suit)
        cards |= {rank + suit: _pips(rank, suit) for rank in PIP_ROWS}
    return {f"cards/{name}": drawing for name, drawing in cards.items()}
