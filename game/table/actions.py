"""The buttons for the moves that play no card."""

from functools import partial

from engine.moves import DECLINE, DONE, SWAP, TAKE, Move
from game.art.pictures import IconName
from game.i18n import N_, _
from game.table.buttons import Action
from game.table.controller import Controller
from game.ui import panels
from game.ui.panels import Panel

# Take and Done keep places of their own, so that a late click on one never presses the other.
_BUTTONS: dict[Move, tuple[str, str, IconName, Panel]] = {
    TAKE: (N_("Take"), "t", "take", panels.RED),
    DONE: (N_("Done"), "d", "done", panels.GOLD),
    SWAP: (N_("Swap the trump"), "s", "swap", panels.PLATE),
    DECLINE: (N_("Decline the lead"), "n", "step-forward", panels.PLATE),
}


def move_actions(controller: Controller) -> list[Action]:
    """From the lowest up. A spectator has none."""
    if not controller.session.view:
        return []
    actions = [_action(controller, TAKE), _action(controller, DONE)]
    view = controller.view
    throwing_in = view and view.hand and view.public.table and view.seat in view.public.attackers
    if throwing_in:
        is_on = controller.done_for_bout
        toggle = partial(setattr, controller, "done_for_bout", not is_on)
        panel = panels.GOLD if is_on else panels.PLATE
        actions.append(Action(_("Done for this bout"), "b", toggle, panel=panel))
    return actions + [_action(controller, move) for move in (SWAP, DECLINE) if controller.may(move)]


def _action(controller: Controller, move: Move) -> Action:
    words, key, icon, panel = _BUTTONS[move]
    advised = move == controller.board.dressing.advice
    make = partial(controller.make, move)
    return Action(_(words), key, make, icon, controller.may(move), panel, advised)
