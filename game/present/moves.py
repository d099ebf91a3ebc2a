"""The buttons for the moves that play no card."""

from collections.abc import Callable
from typing import NamedTuple

from engine.moves import DECLINE, DONE, SWAP, TAKE, Move
from engine.view import View
from game.present.commands import Command
from game.present.language import N_
from game.present.names import IconName


class MoveButton(NamedTuple):
    move: Move
    words: str  # untranslated
    command: Command
    icon: IconName


_BUTTONS = (
    MoveButton(TAKE, N_("Take"), Command.TAKE, "take"),
    MoveButton(DONE, N_("Done"), Command.DONE, "done"),
    MoveButton(SWAP, N_("Swap the trump"), Command.SWAP, "swap"),
    MoveButton(DECLINE, N_("Decline the lead"), Command.DECLINE, "step-forward"),
)


def move_buttons(may: Callable[[Move], bool]) -> list[MoveButton]:
    """Take and Done keep places of their own, so that a late click on one never hits the other."""
    return [button for button in _BUTTONS if button.move in (TAKE, DONE) or may(button.move)]


def is_throwing_in(view: View) -> bool:
    """Whether the seat could say Done for the rest of this bout."""
    return bool(view.hand and view.public.table) and view.seat in view.public.attackers
