"""Each charm on its tile, whose colour says whether it helps to escape or to score."""

from assets.make.palette import DARK_GOLD, GOLD, LACQUER, LIGHT_GOLD
from assets.make.svg import box, document, glow, line, put, shape, sheen
from assets.make.trinkets import trinkets
from engine.charms import SCORING, Charm

_HELPS, _SCORES = ("#6fc4ae", "#17594d"), ("#b070c8", "#3e1c54")


def _tile(trinket: str, light: str, dark: str) -> str:
    edge = box(-46, -46, 92, 92, 20)
    tile = shape(edge, "url(#ground)", LACQUER, 6) + line(edge, "url(#rim)", 3.6)
    return document(
        100,
        100,
        glow("ground", 0, -6, 62, light, dark),
        sheen("rim", -30 - 40j, 30 + 40j, LIGHT_GOLD, GOLD, DARK_GOLD),
        put(tile + put(trinket, scale=1.04), 50, 50),
    )


def drawings() -> dict[str, str]:
    drawn = trinkets()
    return {
        f"charms/{charm}": _tile(drawn[charm], *(_SCORES if charm in SCORING else _HELPS))
        for charm in Charm
    }
