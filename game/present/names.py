"""The pictures and sounds that can be asked for."""

from typing import Literal

# fmt: off
type SoundName = Literal[
    "deal", "flip", "pick", "place", "cover", "trump", "take", "discard", "shuffle", "refuse",
    "click", "hover", "turn", "tick", "chat", "out", "win", "durak", "draw",
    "point", "charm", "boom", "sink", "whistle", "boing",
]
type PieceName = Literal["menu", "table", "boss", "victory", "defeat"]
type IconName = Literal[
    "attack", "defend", "take", "done", "transfer", "swap", "clock", "pause", "away", "bot", "lock",
    "eye", "chat", "mute", "menu", "rules", "log", "hint", "undo", "counter", "settings", "back",
    "plus", "close", "crown", "star", "play", "step-forward", "step-back", "first", "last",
    "network", "puzzle", "chart", "warning", "host", "quit", "person", "trash", "save",
    "heart", "calendar", "trophy", "dice", "flame", "mask", "finger", "phone",
]
AVATARS = (
    "masha", "vanya", "babushka", "dedushka", "misha", "lisa",
    "yaga", "kot", "petya", "vasilisa", "volk", "koschei",
)
# fmt: on
EMOTES = ("hello", "well-played", "thanks", "oops", "laugh", "thinking", "hurry", "good-game")
