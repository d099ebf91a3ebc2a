"""Round portraits."""

from assets.make.ornament import rose
from assets.make.palette import GOLD, TEAL
from assets.make.svg import document, dot, put

NAMES = "masha vanya babushka dedushka misha lisa yaga kot petya vasilisa volk koschei"


def drawings() -> dict[str, str]:
    disc = document(100, 100, dot(50, 50, 48, TEAL, GOLD, 3), put(rose(), 50, 50, 1.6))
    return {f"avatars/{name}": disc for name in NAMES.split()}
