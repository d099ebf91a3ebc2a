"""Paper, pip cards, aces and the back. The game adds the indices, in the player's language."""

from assets.make.ornament import (
    berries,
    berry,
    curl,
    currant_leaf,
    daisy,
    grass,
    leaf,
    palmette,
    petal,
    rose,
    rowan,
    scallops,
    strawberry,
    vine,
)
from assets.make.palette import (
    CREAM,
    DARK_GOLD,
    DARK_RED,
    GOLD,
    LACQUER,
    LIGHT_GOLD,
    RED,
    SUIT_TINTS,
    WHITE,
)
from assets.make.suits import SIGNS, sign
from assets.make.svg import (
    around,
    box,
    document,
    dot,
    flipped,
    glow,
    mirrored,
    put,
    shape,
    sheen,
)

WIDTH, HEIGHT = 250, 350
# Cards are drawn about their centre. The panel leaves a notch for each index.
EDGE = box(-124.2, -174.2, 248.4, 348.4, 15.5)
PANEL_TOP = "M-115 0V-43Q-115-53-105-53H-73Q-63-53-63-63V-155Q-63-165-53-165H105Q115-165 115-155V0"
PANEL = PANEL_TOP + "V43Q115 53 105 53H73Q63 53 63 63V155Q63 165 53 165H-105Q-115 165-115 155Z"
FRAME_GOLD, PALE_GOLD = "#dcb55e", "#ecd7a2"

# For each rank, the rows that hold two pips and the rows that hold one.
PIP_ROWS: dict[str, tuple[tuple[int, ...], tuple[int, ...]]] = {
    "2": ((), (-100, 100)),
    "3": ((), (-104, 0, 104)),
    "4": ((-100, 100), ()),
    "5": ((-104, 104), (0,)),
    "6": ((-108, 0, 108), ()),
    "7": ((-112, 0, 112), (-56,)),
    "8": ((-112, 0, 112), (-56, 56)),
    "9": ((-126, -46, 46, 126), (0,)),
    "T": ((-126, -42, 42, 126), (-84, 84)),
}
PIP_COLUMN = 33


def card(*parts: str) -> str:
    return document(WIDTH, HEIGHT, put("".join(parts), WIDTH / 2, HEIGHT / 2))


def _paper() -> str:
    return card(
        shape(EDGE, CREAM, "#a8946c", 1.6), shape(PANEL, WHITE, FRAME_GOLD, 1.6), _margin_vines()
    )


def _gilded() -> str:
    return card(
        sheen(
            "leaf", -125 - 175j, 125 + 175j, "#ffe590", "#fbc83e", "#ffeba6", "#fbc83e", "#ffe590"
        ),
        shape(EDGE, "url(#leaf)", "#94600f", 1.6),
        shape(PANEL, "#fff0bd", DARK_GOLD, 2.4),
        _margin_vines(GOLD, DARK_GOLD),
    )


def _margin_vines(colour: str = PALE_GOLD, shade: str = FRAME_GOLD) -> str:
    shoots = [put(grass(shade), scale=0.8), leaf(colour, shade), put(curl(shade), scale=0.9)] * 2
    stem = (92 + 40j, 104 + 0j, 80 - 20j, 88 - 60j, 94 - 90j, 98 - 110j, 90 - 134j)
    return around(vine(stem, shoots, put(rowan(shade), scale=0.9), shade), 2)


def _pips(rank: str, suit: str) -> str:
    pairs, singles = PIP_ROWS[rank]
    places = [(x, y) for y in pairs for x in (-PIP_COLUMN, PIP_COLUMN)] + [(0, y) for y in singles]
    size = 2.5 if pairs else 3.3
    return card(*(put(sign(suit), x, y, size, 180 * (y > 0)) for x, y in places))


def _ace(suit: str) -> str:
    """The sign, lacquered and painted like a spoon, in a sunburst."""
    tint = SUIT_TINTS[suit]
    bloom = rose() if suit in "SC" else rose(LACQUER, DARK_RED)
    sprays = {
        "S": mirrored(put(grass(), 8, 14, 1.2, 62) + put(berries(), 36, 20, 0.9, 120))
        + put(palmette(), 0, -10, 1.05),
        "H": mirrored(put(grass(), 12, -12, 1.3, 22) + put(berries(LIGHT_GOLD), 30, -38, 0.9, -10))
        + put(palmette(GOLD, CREAM), 0, 6, 1.05, 180),
        "D": around(put(palmette(GOLD, CREAM), 0, -12, 1.05), 2)
        + mirrored(put(petal(), 20, 0, 1.2, 90)),
        "C": put(palmette(), 0, -20, 1.15) + mirrored(put(palmette(), 15, 8, 1.15, 105)),
    }
    rays = around(put(petal(GOLD), 0, -80, 1.25), 24) + around(
        berry(0, -96, 3.2, tint.ink), 24, 7.5
    )
    crest = mirrored(put(curl(DARK_GOLD), 4, -106, 1.3, 48)) + put(
        palmette(GOLD, tint.ink), 0, -108, 1.4
    )
    return card(
        around(crest, 2),
        rays,
        shape(scallops(79, 24, 1.08), tint.ink),
        dot(0, 0, 76, CREAM, GOLD, 3),
        put(
            shape(SIGNS[suit], tint.ink, GOLD, 0.5), 0, 4 * (suit == "H") - 3 * (suit in "SC"), 6.2
        ),
        sprays[suit],
        put(bloom, 0, {"S": 6, "H": -8}.get(suit, 0), 0.85),
    )


def _back() -> str:
    stem = (0 - 52j, 10 - 70j, 70 - 56j, 80 - 100j, 86 - 136j, 40 - 150j, 36 - 118j)
    shoots = [grass(), leaf(), currant_leaf(), grass(), grass(), put(curl(), scale=0.8), leaf()]
    side = vine((50 + 0j, 70 - 4j, 84 - 16j, 86 - 40j), [grass(), leaf()], rowan())
    quarter = vine(stem, shoots) + put(rose(), 46, -108, 0.85) + side + put(daisy(), 92, -143, 0.9)
    axis = put(palmette(), 0, -66, 1.1) + put(strawberry(), 0, -124, 1.25) + put(daisy(), 0, -112)
    return card(
        glow("lacquer", 0, 0, 190, "#5a1620", LACQUER),
        shape(EDGE, CREAM, "#a8946c", 1.6),
        shape(box(-116, -166, 232, 332, 10), RED),
        shape(box(-108, -158, 216, 316, 6), "url(#lacquer)", GOLD, 2),
        around(quarter + flipped(quarter) + axis, 2),
        around(put(petal(), 0, -38, 1.1), 20),
        dot(0, 0, 41, DARK_RED, GOLD, 2.4),
        put(rose(), scale=1.8),
    )


def drawings() -> dict[str, str]:
    cards = {"paper": _paper(), "gilded": _gilded(), "back": _back()}
    for suit in SIGNS:
        cards[f"suit-{suit}"] = document(20, 20, put(sign(suit), 10, 10))
        cards[f"A{suit}"] = _ace(suit)
        cards |= {rank + suit: _pips(rank, suit) for rank in PIP_ROWS}
    return {f"cards/{name}": drawing for name, drawing in cards.items()}
