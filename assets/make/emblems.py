"""The logo, the window's icon, and the durak's cap and epaulette."""

from assets.make.ornament import (
    berries,
    curl,
    currant_leaf,
    daisy,
    grass,
    leaf,
    pearls,
    rose,
    rowan,
    strung,
    vine,
)
from assets.make.palette import (
    BLUE,
    BROWN,
    CREAM,
    DARK_BLUE,
    DARK_GOLD,
    DARK_RED,
    GOLD,
    GREEN,
    LACQUER,
    LIGHT_GOLD,
    RED,
    TAN,
    WHITE,
)
from assets.make.suits import SIGNS, badge, sign
from assets.make.svg import (
    box,
    cord,
    document,
    dot,
    flipped,
    glow,
    inked,
    line,
    mirrored,
    oval,
    put,
    shape,
    sheen,
)

# Each letter is its width and its outline, 100 high. A counter winds against its letter.
STEM = "M0 0H44V6Q34 7 34 17V83Q34 93 44 94V100H0V94Q10 93 10 83V17Q10 7 0 6Z"
LETTER_A = (
    "M36-3H58L82 82Q85 93 94 94V100H48V94Q59 93 57 84L54 73H28L25 83Q23 93 33 94V100H-2V94"
    "Q8 93 12 81L35 14Q36 7 27 6V0ZM31 63H51L42 29Z"
)
LETTER_K = STEM + (
    "M30 45C52 45 46-2 74-2C92-2 94 22 80 24C70 25 68 16 70 13C60 16 62 40 50 47"
    "C72 50 72 72 79 85Q84 94 94 91V98C78 106 62 102 56 86C50 70 48 56 30 56Z"
)
LETTERS = {
    "D": (
        88,
        "M0 0H44C100 0 100 100 44 100H0V94Q10 93 10 83V17Q10 7 0 6Z"
        "M34 10V84Q34 90 42 90C68 90 68 10 42 10Z",
    ),
    "U": (
        92,
        "M0 0H44V6Q34 7 34 17V66C34 96 69 96 69 66V17Q69 7 59 6V0H92V6Q82 7 82 17V66"
        "C82 114 10 114 10 66V17Q10 7 0 6Z",
    ),
    "R": (
        97,
        STEM + "M30 0H48C88 0 90 44 60 52C74 58 74 74 80 85Q85 94 94 91V98C78 106 62 102 56 86"
        "C50 70 50 57 30 57V47H40C62 47 62 10 40 10H30Z",
    ),
    "A": (92, LETTER_A),
    "K": (92, LETTER_K),
    "Д": (
        101,
        "M20 0H94V6Q84 7 84 17V88H98V118H91Q88 100 72 100H26Q10 100 7 118H0V88H8"
        "C24 72 30 44 30 17Q30 7 20 6ZM42 10C42 44 38 70 26 88H60V10Z",
    ),
    "У": (
        88,
        "M-2 0H43V6Q32 7 36 16L51 50L64 16Q67 7 56 6V0H92V6Q82 7 78 17L52 79"
        "C46 94 38 103 24 103C4 103 2 78 17 77C26 77 28 85 27 90Q35 89 39 75L11 16Q7 7-2 6Z",
    ),
    "Р": (80, STEM + "M30 0H46C94 0 94 62 46 62H30V52H39C64 52 64 10 39 10H30Z"),
    "А": (92, LETTER_A),
    "К": (92, LETTER_K),
}


def _bell(x: float, y: float) -> str:
    return put(
        dot(0, 0, 7.5, GOLD, LACQUER, 2)
        + line("M0 2V7M-6.5-1H6.5", width=1.3)
        + dot(-2.4, -3.8, 1.5, WHITE),
        x,
        y,
    )


def _cap() -> str:
    """A fool's cap, 120 wide and 100 high, standing on the origin."""
    horn = "M-2-18C2-50 24-72 42-62Q53-55 51-38C44-50 32-46 33-16Z"
    horn_shade = "M24-18C22-46 40-57 50-44L51-38C44-50 32-46 33-16Z"
    band = (-29 - 10j, -12 - 17j, 12 - 17j, 29 - 10j)
    return (
        inked(horn, BLUE, 2)
        + shape(horn_shade, DARK_BLUE)
        + flipped(inked(horn, BLUE, 2) + shape(horn_shade, DARK_BLUE))
        + mirrored(dot(24, -50, 2.4, GOLD) + dot(37, -57, 2, GOLD) + dot(21, -37, 2.4, GOLD))
        + inked("M-20-18C-22-52-14-92 18-90C4-80 20-52 20-18Z", RED, 2)
        + shape("M11-20C12-50-2-78 14-88C5-76 19-52 19-20Z", DARK_RED)
        + put(daisy(), -2, -42, 1.05)
        + dot(-3, -62, 2.6, GOLD)
        + dot(-1, -73, 2, GOLD)
        + inked("M-35-18Q0-32 35-18Q39-10 35-2Q0-14-35-2Q-39-10-35-18Z", GOLD, 2)
        + strung(shape("M0-4.5L4 0L0 4.5L-4 0Z", RED), band, 6)
        + mirrored(_bell(51, -32))
        + _bell(23, -90)
    )


def _epaulette() -> str:
    """A shoulder board with a fringe, for the shoulder on the viewer's right."""
    rim = (42 + 37j, 52 + 50j, 84 + 52j, 91 + 34j)
    fringe = "".join(
        cord(f"M{x} 38Q{x + 2} 52 {x + 1} {end}", GOLD, 4.4)
        + line(f"M{x} {end - 4}l3-2m-3-4l3-2m-3-4l3-2", DARK_GOLD, 1.2)
        for x, end in ((43, 66), (91, 66), (51, 72), (83, 72), (59, 75), (75, 75), (67, 76))
    )
    return (
        fringe
        + inked("M4 12L14 3L60 15L50 41L7 25Z", RED, 2)
        + line("M9 13L15 8L54 19M10 22L46 35", GOLD, 2)
        + inked(oval(67, 32, 29, 19), GOLD, 2)
        + inked(oval(67, 30, 20, 11.5), RED, 1.4)
        + pearls(rim, 7, 2.2, LIGHT_GOLD)
        + put(daisy(), 67, 30, 0.9)
        + dot(19, 16.5, 4, GOLD, LACQUER, 1.2)
    )


def _lettering(word: str) -> str:
    left = -sum(LETTERS[letter][0] for letter in word) / 2
    layers = ["", "", ""]
    for letter in word:
        width, outline = LETTERS[letter]
        layers[0] += put(shape(outline, LACQUER, LACQUER, 13), left + 1, 4)
        layers[1] += put(shape(outline, RED, RED, 6), left + 1, 2.5)
        layers[2] += put(shape(outline, "url(#gilt)"), left)
        left += width
    return sheen("gilt", 0j, 100j, "#fff4c4", LIGHT_GOLD, GOLD, "#e59a1e") + "".join(layers)


def _logo(word: str) -> str:
    under = vine(
        (16 + 0j, 60 - 14j, 90 + 12j, 130 + 2j, 148 - 4j, 156 + 4j, 170 + 3j),
        [put(shoot, scale=0.8) for shoot in (grass(), leaf(), berries(), curl(), leaf())] * 2,
        berries(),
    )
    beside = vine(
        (230 + 142j, 270 + 146j, 280 + 104j, 262 + 72j),
        [grass(), leaf(), put(currant_leaf(), scale=0.9), put(curl(), scale=0.8), grass()],
        rowan(),
    )
    suits = "".join(
        put(badge(suit), x, 24, 1.1) for suit, x in zip(SIGNS, (-54, -18, 18, 54), strict=True)
    )
    return document(
        600,
        200,
        put(
            mirrored(beside + put(under, 0, 178))
            + put(rose(), 0, 178, 0.95)
            + put(_lettering(word), 0, 50)
            + suits
            + put(_cap(), -188, 60, 0.6, -12),
            300,
        ),
    )


def _icon() -> str:
    """A card in the cap: few enough shapes to read at 16 pixels."""
    card = inked(box(-22, -28, 44, 56, 6), CREAM, 2) + put(sign("H"), 0, 7, 1.5)
    return document(
        100,
        100,
        glow("gilt", 50, 45, 65, LIGHT_GOLD, GOLD, DARK_GOLD),
        shape(box(2.5, 2.5, 95, 95, 20), "url(#gilt)", DARK_RED, 4),
        put(card + put(_cap(), 0, -9, 0.6), 47, 67, 0.9, 8),
    )


def _nose() -> str:
    """It points left, and has sprouted."""
    sprout = line("M44 27L40 17", BROWN, 2.4) + inked("M40 18Q26 16 27 3Q42 3 40 18Z", GREEN, 1.6)
    wood = inked("M4 27Q2 30 4 32L130 39Q139 30 130 21Z", TAN, 2)
    return sprout + wood + line("M62 28H96M84 33H122M104 26H124", BROWN, 1.2)


def drawings() -> dict[str, str]:
    return {
        "logo": _logo("DURAK"),
        "logo-ru": _logo("ДУРАК"),
        "icon": _icon(),
        "cap": document(120, 100, put(_cap(), 60, 99.5)),
        "epaulette": document(100, 80, _epaulette()),
        "nose": document(140, 50, _nose()),
    }
