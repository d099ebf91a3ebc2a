"""Everything that a key can ask for. A scene decides which of these mean anything to it."""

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
    LEFT = "left", N_("Choose a card")
    CONFIRM = "return, enter, space", N_("Play it")
    WHOLE_RANK = "up", N_("All of its rank")
    TAKE = "t", N_("Take the cards")
    DONE = "d", N_("Say done")
    DONE_FOR_BOUT = "b", N_("Done for this bout")
    SWAP = "s", N_("Swap the trump")
    DECLINE = "n"
    HINT = "h", N_("Hint")
    LOG = "l", N_("Last moves")
    COUNTER = "k", N_("Card counter")
    UNDO = "u", N_("Undo")
    CHAT = "c", N_("Chat")
    PAUSE = "p", N_("Pause")
    RULES = "r, f1", N_("Rules")
    BACK = "escape", N_("Menu")
    # Anywhere.
    RIGHT = "right"
    UP = "up"
    DOWN = "down"
    NEXT = "tab"
    PREVIOUS = "shift+tab"
    PAGE_UP = "page up"
    PAGE_DOWN = "page down"
    HOME = "home"
    END = "end"
    FULL_SCREEN = "f11, alt+return"
    # In text.
    SUBMIT = "return, enter"
    RUB_OUT = "backspace"
    DELETE = "delete"
    SELECT_ALL = "ctrl+a"
    COPY = "ctrl+c"
    CUT = "ctrl+x"
    PASTE = "ctrl+v"
    # In a replay.
    PLAY_OR_PAUSE = "space"
    OPEN_HANDS = "o"
    NEXT_SEAT = "s"
    BETTER_MOVE = "b"
    PLAY_ON = "p"
    MISSED_WIN = "f"

    def cap(self, _: Language) -> str:
        """What to call its first key."""
        return _(_CAPS[self.keys[0]]) if self.keys[0] in _CAPS else self.keys[0].upper()


_CAPS = {"left": N_("Arrows"), "return": N_("Enter"), "up": N_("Up"), "escape": N_("Esc")}

ARROWS = {Command.LEFT: (-1, 0), Command.RIGHT: (1, 0), Command.UP: (0, -1), Command.DOWN: (0, 1)}
SIDEWAYS = {Command.LEFT: -1, Command.RIGHT: 1}
TABS = {Command.NEXT: 1, Command.PREVIOUS: -1}
# A held key may move a cursor or rub text out, and nothing else.
REPEATED = (*ARROWS, *TABS, Command.PAGE_UP, Command.PAGE_DOWN, Command.RUB_OUT, Command.DELETE)
