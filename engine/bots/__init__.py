"""Players that are given only a `View`."""

from typing import Literal, get_args

Level = Literal["novice", "casual", "expert", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)
