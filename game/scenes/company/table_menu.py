"""The menu over a lobby or a table: pause, the people, the settings and the ways to leave."""

from collections.abc import Callable, Iterator
from functools import partial

from game.app import App
from game.app.dialog import Answer
from game.app.page import Sheet
from game.scenes.sitting.leaving import ask_to_leave
from game.scenes.sitting.sitting import Sitting
from game.ui import panels, theme
from game.ui.controls import Button
from game.ui.i18n import _
from game.ui.widget import Widget
from net import Stage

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
            yield Answer(_("Chat"), app.go.chat)
            yield Answer(_("Players and tally"), app.go.people)
        yield Answer(_("Rules"), app.go.rules)
        yield Answer(_("Settings"), app.go.settings)
        yield Answer(_("Leave the table"), partial(ask_to_leave, sitting))
