"""The painted road, from the village by day to Koschei's castle by night."""

from itertools import pairwise
from random import Random

from assets.make.ornament import daisy, trace
from assets.make.palette import (
    BLUE,
    BROWN,
    CREAM,
    DARK_PLUM,
    DARK_TEAL,
    FLAX,
    FUR,
    GINGER,
    GOLD,
    GREEN,
    LACQUER,
    LIGHT_GOLD,
    RED,
    SKY,
    TAN,
    TEAL,
    WHITE,
)
from assets.make.places import MAP_SIZE, PLACES
from assets.make.svg import (
    box,
    cord,
    document,
    dot,
    faint,
    inked,
    line,
    mirrored,
    oval,
    put,
    shape,
    sheen,
)

WIDTH, HEIGHT = MAP_SIZE
_GHOST_LIGHT = "#a6f56a"
# Where the road comes together between two stages, and which way it then runs.
_JUNCTIONS = (
    (160 + 572j, 1), (350 + 571j, 1), (555 + 570j, 1), (655 + 385j, -1), (432 + 353j, -1),
    (232 + 350j, -1), (250 + 178j, 1),
)  # fmt: skip


def _land(skyline: str, colour: str) -> str:
    return shape(f"{skyline}V{HEIGHT}H0Z", colour)


def _fir(colour: str) -> str:
    boughs = "M0-46L11-28H6L16-13H9L20 2H-20L-9-13H-16L-6-28H-11Z"
    return (
        line("M0 0V8", FUR, 4)
        + inked(boughs, colour, 1.2)
        + faint(shape("M0-46L11-28H6L16-13H9L20 2H0Z", LACQUER), 0.22)
    )


def _birch() -> str:
    crown = inked(
        "M0-52C14-52 20-38 16-30C24-18 10-10 0-13C-10-10-24-18-16-30C-20-38-14-52 0-52Z",
        "#b9d65a",
        1.2,
    )
    return (
        crown + cord("M0 6V-34M0-18L7-28", WHITE, 3) + line("M-1-2h2M-1-10h2M-1-24h2", LACQUER, 1.4)
    )


def _izba(roof: str) -> str:
    logs = inked("M-20 0V-26L0-42L20-26V0Z", TAN) + line(
        "M-20-7H20M-20-14H20M-20-21H20M-17-28H17", BROWN
    )
    window = inked(box(-11, -22, 22, 14, 1), BLUE, 1) + inked(
        box(-5, -22, 10, 14, 1), LIGHT_GOLD, 1
    )
    return logs + window + cord("M-25-23L0-44L25-23", roof, 5)


def _mill() -> str:
    sail = inked("M0 0V-30H9V-8H0Z", CREAM, 1)
    sails = "".join(put(sail, 0, -38, turn=turn) for turn in range(25, 360, 90))
    return inked("M-14 0L-8-40L0-48L8-40L14 0Z", BROWN) + sails


def _hut_on_legs() -> str:
    leg = cord("M9 0L14 14L9 26M9 26L19 29M9 26L2 31", GINGER, 3)
    return mirrored(leg) + put(
        _izba(DARK_PLUM).replace(LIGHT_GOLD, _GHOST_LIGHT).replace(BLUE, FUR), turn=-7
    )


def _castle() -> str:
    def tower(x: float, height: float, half: float) -> str:
        walls = inked(f"M{-half} 0V{-height}H{half}V0Z", "#3a3350")
        roof = inked(
            f"M{-half - 4} {-height}L0 {-height - 3 * half}L{half + 4} {-height}Z", DARK_PLUM
        )
        return put(walls + roof + shape(box(-3, 10 - height, 6, 13, 3), _GHOST_LIGHT), x)

    battlements = "M-70 0V-40h10v6h9v-6h10v6h82v-6h10v6h9v-6h10V0Z"
    gate = inked("M-13 0V-16Q0-34 13-16V0Z", _GHOST_LIGHT) + line(
        "M-5 0V-22M5 0V-22M-13-10H13", width=2
    )
    return (
        mirrored(tower(34, 66, 11))
        + tower(0, 84, 15)
        + inked(battlements, "#2c2740")
        + mirrored(tower(72, 50, 10))
        + gate
    )


def _roads() -> list[str]:
    paths = ["M0 590Q50 572 92 572", "M520 138Q590 170 660 158"]
    for (before, after), (junction, way) in zip(pairwise(PLACES), _JUNCTIONS, strict=True):
        paths += [
            trace((at, at + 40 * (way if len(before) > 1 else 0), junction - 40 * way, junction))
            for at in before
        ]
        paths += [trace((junction, junction + 40 * way, at - 40 * way, at)) for at in after]
    return paths


def _is_clear(at: complex) -> bool:
    taken = [*(place for stage in PLACES for place in stage), *(at for at, _way in _JUNCTIONS)]
    buildings = (
        60 + 500j,
        140 + 490j,
        150 + 650j,
        735 + 470j,
        752 + 512j,
        55 + 250j,
        665 + 440j,
        170 + 215j,
    )
    on_the_way = (590 + 365j, 600 + 545j, 185 + 325j, 200 + 572j, 330 + 165j, 410 + 150j)
    return all(abs(at - 18j - each) > 58 for each in (*taken, *buildings, *on_the_way))


def _woods() -> str:
    rng = Random(4)
    places = [complex(22 + 746 * rng.random(), 235 + 435 * rng.random()) for _ in range(420)]
    planted: list[complex] = []
    for at in filter(_is_clear, places):
        if not 438 < at.imag < 505 and all(abs(at - other) > 27 for other in planted):
            planted.append(at)

    def tree(at: complex) -> str:
        if at.imag < 450:
            return _fir(DARK_TEAL if at.imag < 330 else TEAL)
        return (
            _birch()
            if at.real > 520
            else put(daisy(WHITE if round(at.real) % 2 else RED, GOLD), 0, -10, 0.7)
        )

    in_depth = sorted(planted, key=lambda at: at.imag)
    return "".join(put(tree(at), at.real, at.imag, 0.9) for at in in_depth)


def drawings() -> dict[str, str]:
    rng = Random(1)
    stars = "".join(
        dot(10 + 770 * rng.random(), 8 + 110 * rng.random(), 0.8 + rng.random(), CREAM)
        for _ in range(60)
    )
    moon = faint(dot(120, 62, 44, LIGHT_GOLD), 0.14) + shape(
        "M126 34A29 29 0 1 0 146 76A26 26 0 0 1 126 34Z", LIGHT_GOLD
    )
    river = "M0 452C120 430 220 478 380 462S600 440 790 428"
    roads = _roads()
    picture = (
        sheen("sky", 0j, 190j, "#141a38", DARK_PLUM, "#c8586a"),
        shape(box(0, 0, WIDTH, HEIGHT, 0), "url(#sky)") + stars + moon,
        _land(
            "M0 150L60 104L110 146L190 92L262 140L330 84L410 132L470 100L560 140L720 96L790 130",
            "#372c58",
        ),
        _land("M0 186Q120 140 260 156T520 128Q680 120 790 176", "#243a48"),
        _land("M0 230Q160 190 380 222T790 205", "#1c5246"),
        _land("M0 350Q200 300 400 340T790 320", "#2b7550"),
        _land("M0 455Q300 460 790 430", GREEN),
        _land("M0 560Q200 520 420 575T790 560", "#7cb654"),
        line(river, BLUE, 30) + line(river, SKY, 20),
        line("M40 447h22M190 459h26M330 465h20M470 454h24M730 433h22", WHITE, 2),
        put(_castle(), 664, 160),
        put(
            inked(box(-22, -26, 44, 52, 4), BROWN) + line("M-22-14H22M-22-2H22M-22 10H22", FUR),
            684,
            436,
        ),
        *(line(path, FUR, 19) for path in roads),
        *(line(path, FLAX, 14) for path in roads),
        *(
            faint(shape(oval(at.real, at.imag + 4, 46, 42), LACQUER), 0.25)
            for stage in PLACES
            for at in stage
        ),
        put(_hut_on_legs(), 52, 240, 1.15),
        put(_izba(RED), 44, 528) + put(_mill(), 140, 528) + put(_izba(TEAL), 150, 668, 0.9),
        put(_izba(RED), 748, 512, 1.15),
        _woods(),
    )
    return {"road": document(WIDTH, HEIGHT, *picture)}
