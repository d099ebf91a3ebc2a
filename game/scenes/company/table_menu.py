"""The menu over a lobby or a table: pause, the people, the settings and the ways to leave."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.app import App
from game.app.dialog import Answer, Dialog
from game.app.page import Sheet
from game.i18n import _
from game.scenes.setup.people import PeopleSheet
from game.scenes.start.settings_sheet import SettingsSheet
from game.ui import panels, theme
from game.ui.controls import Button
from game.ui.widget import Widget
from net import Stage

if TYPE_CHECKING:
    from game.scenes.company.sitting import Sitting

_WIDTH = 500
_PITCH = 62


class TableMenu(Sheet):
    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting

    def build(self) -> Iterator[Widget]:
        entries = list(self._entries())
        yield from self.board(_WIDTH, 124 + _PITCH * (len(entries) + 1), _("Menu"))
        x, y, width, _height = self.inside
        yield Button((x, y, width, _PITCH - 10), _("Back to the table"), self.back, panels.RED)
        for index, (words, action) in enumerate(entries, start=1):
            box = (x, y + index * _PITCH, width, _PITCH - 10)
            yield Button(box, words, partial(self._choose, action), size=theme.SMALL + 1)

    def _choose(self, action: Callable[[], object]) -> None:
        self.back()
        action()

    def _entries(self) -> Iterator[Answer]:
        app, sitting, session = self.app, self.sitting, self.sitting.session
        state = session.state
        playing = state.table is not None and state.table.stage is not Stage.LOBBY
        # The banner's buttons are here too, where the keyboard reaches them.
        if notice := sitting.banner():
            yield from notice.answers
        elif playing and state.seat is not None and not state.solo:
            yield Answer(_("Pause"), partial(session.pause, True))
        if state.me and state.seat is None:
            words = _("Only watch") if state.me.asking else _("Ask for a seat")
            yield Answer(words, partial(session.ask_for_seat, not state.me.asking))
        if not state.solo:
            yield Answer(_("Players and tally"), lambda: app.open(PeopleSheet(app, session)))
        yield Answer(_("Rules"), sitting.open_rules)
        yield Answer(_("Settings"), lambda: app.open(SettingsSheet(app)))
        yield Answer(_("Leave the table"), partial(ask_to_leave, sitting))


def ask_to_leave(sitting: Sitting) -> None:
    """Leave at once if nobody is let down by it; otherwise ask how."""
    app, state = sitting.app, sitting.session.state
    table, stay = state.table, Answer(_("Stay"))
    if table is None or (state.seat is None and not state.is_host) or not sitting.session.keep:
        sitting.leave()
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
        answers = Answer(_("Keep and leave"), sitting.close), Answer(for_good, sitting.leave), stay
        app.open(Dialog(app, _("Leave the game?"), words, *answers))
    elif state.is_host and table.games and not state.solo:
        words = _("The evening and its tally can be kept, and resumed from the menu.")
        answers = (
            Answer(_("Keep and leave"), sitting.close),
            Answer(_("Close the table"), sitting.leave),
            stay,
        )
        app.open(Dialog(app, _("Close the table?"), words, *answers))
    elif state.is_host and sum(not player.is_bot for player in table.everyone) > 1:
        words = _("The evening ends for everyone at it.")
        close = Answer(_("Close the table"), sitting.leave)
        app.open(Dialog(app, _("Close the table?"), words, close, stay))
    else:
        sitting.leave()
