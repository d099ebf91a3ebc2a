"""Round portraits of twelve characters from the folk tales, in each mood."""

from assets.make import beasts, folk
from assets.make.moods import Mood
from assets.make.palette import DARK_GOLD, GOLD, LACQUER, LIGHT_GOLD
from assets.make.svg import document, dot, glow, put, sheen

# The light and the dark of the ground behind each; no two are alike, so seats are told apart.
GROUNDS = {
    "masha": ("#8fd0c0", "#2c8a78"),
    "vanya": ("#9fd0f0", "#3a78bf"),
    "babushka": ("#ffd9a0", "#e08a3c"),
    "dedushka": ("#e8604a", "#951a22"),
    "misha": ("#ffe08a", "#e0a020"),
    "lisa": ("#3f9a80", "#124d43"),
    "yaga": ("#9a5cb4", "#3e1c54"),
    "kot": ("#f7b0a8", "#cf4a58"),
    "petya": ("#5c94d8", "#1f3f7c"),
    "vasilisa": ("#fff3d0", "#e8b860"),
    "volk": ("#3c5490", "#141a38"),
    "koschei": ("#6aa84a", "#12301c"),
}


def _framed(portrait: str, light: str, dark: str) -> str:
    """The renderer cannot clip, so portraits end under the rim, 47 from the centre."""
    rim = dot(0, 0, 47, "none", LACQUER, 5.6) + dot(0, 0, 47.2, "none", "url(#rim)", 3.8)
    return document(
        100,
        100,
        glow("ground", 0, -8, 56, light, light, dark),
        sheen("rim", -30 - 40j, 30 + 40j, LIGHT_GOLD, GOLD, DARK_GOLD),
        put(dot(0, 0, 47, "url(#ground)") + portrait + rim, 50, 50),
    )


def drawings() -> dict[str, str]:
    return {
        f"avatars/{name}-{mood}": _framed(portrait, *GROUNDS[name])
        for mood in Mood
        for name, portrait in (folk.portraits(mood) | beasts.portraits(mood)).items()
    }
