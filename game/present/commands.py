"""All that a key or a gamepad can ask for. A scene decides which mean anything to it."""

from enum import Enum
from typing import Self

from game.present.language import N_, Language


class Command(Enum):
    """Each has its keys, and its words if the help sheet lists it. A letter is on any layout."""

    keys: list[str]
    words: str

    def __new__(cls, keys: str, words: str = "") -> Self:
        command = object.__new__(cls)
        command._value_, command.keys, command.words = len(cls.__members__), keys.split(", "), words
        return command

    # At the table.
    LEFT = "left, pad ←", N_("Choose a card")
    CONFIRM = "return, enter, space, pad a", N_("Play it")
    WHOLE_RANK = "up, pad ↑", N_("All of its rank")
    TAKE = "t, pad x", N_("Take the cards")
    DONE = "d, pad y", N_("Say done")
    DONE_FOR_BOUT = "b, pad rt", N_("Done for this bout")
    SWAP = "s, pad lt", N_("Swap the trump")
    DECLINE = "n, pad lt"
    CHEAT = "f, pad lt", N_("Slip in a false card")
    CATCH = "x, pad rt", N_("Catch a cheat")
    HINT = "h, pad rb", N_("Hint")
    LOG = "l, pad lb", N_("Last moves")
    COUNTER = "k, pad rs", N_("Card counter")
    UNDO = "u, pad ls", N_("Undo")
    CHAT = "c", N_("Chat")
    PAUSE = "p", N_("Pause")
    STEP_AWAY = "a", N_("Back in a minute")
    RULES = "r, f1, pad select", N_("Rules")
    BACK = "escape, pad b, pad start", N_("Menu")
    # Anywhere.
    RIGHT = "right, pad →"
    UP = "up, pad ↑"
    DOWN = "down, pad ↓"
    NEXT = "tab, pad rb"
    PREVIOUS = "shift+tab, pad lb"
    PAGE_UP = "page up, pad lt"
    PAGE_DOWN = "page down, pad rt"
    HOME = "home"
    END = "end"
    FULL_SCREEN = "f11, alt+return"
    # In text.
    SUBMIT = "return, enter"
    RUB_OUT = "backspace, pad x"
    DELETE = "delete"
    SELECT_ALL = "ctrl+a"
    COPY = "ctrl+c"
    CUT = "ctrl+x"
    PASTE = "ctrl+v"
    # In a replay.
    PLAY_OR_PAUSE = "space, pad select"
    OPEN_HANDS = "o, pad x"
    NEXT_SEAT = "s, pad ls"
    BETTER_MOVE = "b, pad y"
    WHY = "w, pad rs"
    RETRY = "m"
    PLAY_ON = "p"
    MISSED_WIN = "f"

    def cap(self, _: Language, on_pad: bool = False) -> str:
        """What to call its first key, or its button; nothing, if a gamepad has none for it."""
        key = next((key for key in self.keys if key.startswith("pad ") is on_pad), "")
        return _(_CAPS[key]) if key in _CAPS else key.removeprefix("pad ").upper()


_CAPS = {
    "left": N_("Arrows"),
    "pad ←": N_("Arrows"),
    "return": N_("Enter"),
    "up": N_("Up"),
    "pad ↑": N_("Up"),
    "escape": N_("Esc"),
}
ARROWS = {Command.LEFT: (-1, 0), Command.RIGHT: (1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}
SIDEWAYS = {Command.LEFT: -1, Command.RIGHT: 1}
TABS = {Command.NEXT: 1, Command.PREVIOUS: -1}
# A held key may move a cursor or rub text out, and nothing else.
REPEATED = (*ARROWS, *TABS, Command.PAGE_UP, Command.PAGE_DOWN, Command.RUB_OUT, Command.DELETE)
