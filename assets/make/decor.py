"""Ornaments for menus, panels and the cloth."""

from assets.make.ornament import (
    berries,
    curl,
    currant_leaf,
    daisy,
    grass,
    leaf,
    petal,
    rose,
    rowan,
    strawberry,
    vine,
)
from assets.make.palette import CLOTHS, GOLD
from assets.make.svg import around, document, dot, flipped, glow, line, mirrored, put, shape, spread

WREATH_SIZE = 400


def _corner() -> str:
    """Two arms, mirrored across the diagonal from the top left."""
    long = vine(
        (40 + 36j, 70 + 10j, 96 + 44j, 126 + 32j, 146 + 24j, 156 + 18j, 174 + 24j),
        [grass(), leaf(), currant_leaf(), grass(), curl(), put(leaf(), scale=0.8), leaf()],
        rowan(),
    )
    inner = (
        line("M0 70V104", GOLD, 1.5)
        + mirrored(put(curl(), 0, 76, 1.3, 118))
        + put(strawberry(), 0, 104, 1.2, 180)
    )
    diagonal = mirrored(put(long, turn=45)) + inner
    leaves = put(currant_leaf(), 0, 38, 1.1)
    return document(200, 200, put(diagonal + leaves + put(rose(), 0, 54, 1.25), turn=-45))


def _divider() -> str:
    stem = (14 + 0j, 44 - 12j, 64 + 10j, 96 + 0j, 128 - 10j, 150 + 8j, 184 + 0j)
    shoots = [put(shoot, scale=0.72) for shoot in (grass(), leaf(), berries(), curl())]
    half = vine(stem, shoots * 2 + shoots[:2], berries())
    return document(400, 40, put(mirrored(half) + put(rose(), scale=0.9), 200, 20))


def _garland() -> str:
    """A quarter of the wreath, about the top of its circle, without the rose that starts it."""
    stem = (14 - 160j, 40 - 176j, 54 - 140j, 78 - 138j, 88 - 137j, 94 - 136j, 98 - 131j)
    shoots = [grass(), leaf(), currant_leaf(), grass(), rowan(), curl()]
    return mirrored(vine(stem, shoots))


def _wreath_quarter() -> str:
    """The quarter whose middle is at the top."""
    beads = "".join(put(put(petal(), 0, -114, 0.6), turn=turn) for turn in spread(-42.5, 42.5, 18))
    leaves = mirrored(put(leaf(), 12, -172, 1.1, 48) + put(leaf(), 14, -148, 0.9, 120))
    return beads + _garland() + leaves + put(rose(), 0, -160, 1.25)


def _wreath(quarters: str) -> str:
    joints = around(put(daisy(), 0, -161, 1.3) + put(strawberry(), 0, -174, 0.9), 4)
    return dot(0, 0, 114, "none", GOLD, 1.2) + quarters + joints


def drawings() -> dict[str, str]:
    middle = WREATH_SIZE // 2
    whole = _wreath(around(_wreath_quarter(), 4, 45))
    top_left = _wreath(flipped(put(_wreath_quarter(), turn=45)))
    light = glow("light", 100, 100, 142, *CLOTHS["green"])
    return {
        "corner": _corner(),
        "divider": _divider(),
        "wreath": document(WREATH_SIZE, WREATH_SIZE, put(whole, middle, middle)),
        # The game mirrors these two, so each is only the cloth's top left quarter.
        "cloth-ornament": document(middle, middle, put(top_left, middle, middle)),
        "cloth-glow": document(100, 100, light, shape("M-1-1H101V101H-1Z", "url(#light)")),
    }
