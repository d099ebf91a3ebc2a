"""Leaving a table, and the question of what to keep."""

from game.app.dialog import Dialog
from game.present.answer import Answer
from game.scenes.sitting.sitting import Sitting
from game.ui.i18n import _
from net import Stage


def ask_to_leave(sitting: Sitting) -> None:
    """Leave at once if nobody is let down by it; otherwise ask how."""
    app, state = sitting.app, sitting.session.state
    table, stay = state.table, Answer(_("Stay"))
    if table is None or (state.seat is None and not state.is_host) or not sitting.session.keep:
        sitting.give_up()
    elif table.stage is not Stage.LOBBY:
        if state.solo:
            words = _(
                "The game can be kept, and resumed from the menu. "
                "Giving it up after your first move counts as a loss."
            )
            for_good = _("Give it up")
        elif state.is_host:
            words = _(
                "If you keep the game, the others wait until you resume it, or play on alone."
            )
            for_good = _("Close the table")
        else:
            words = _(
                "If you keep your seat, you can rejoin from the menu. If not, a bot plays it."
            )
            for_good = _("Give it up")
        answers = (
            Answer(_("Keep and leave"), sitting.close),
            Answer(for_good, sitting.give_up),
            stay,
        )
        app.open(Dialog(app, _("Leave the game?"), words, *answers))
    elif state.is_host and table.played and not state.solo:
        words = _("The evening and its tally can be kept, and resumed from the menu.")
        answers = (
            Answer(_("Keep and leave"), sitting.close),
            Answer(_("Close the table"), sitting.give_up),
            stay,
        )
        app.open(Dialog(app, _("Close the table?"), words, *answers))
    elif state.is_host and sum(not player.is_bot for player in table.everyone) > 1:
        words = _("The evening ends for everyone at it.")
        close = Answer(_("Close the table"), sitting.give_up)
        app.open(Dialog(app, _("Close the table?"), words, close, stay))
    else:
        sitting.give_up()
