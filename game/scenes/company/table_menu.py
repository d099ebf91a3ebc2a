"""The menu over a lobby or a table: pause, the people, the settings and the ways to leave."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from game.app import App
from game.app.dialog import Dialog
from game.app.page import Sheet
from game.present.answer import Answer
from game.scenes.sitting.leaving import ask_to_leave
from game.scenes.sitting.sitting import Sitting
from game.ui import panels, theme
from game.ui.controls import Button
from game.ui.i18n import _
from game.ui.widget import Label, Widget, columns
from net import Stage

_WIDTHS = {1: 560, 2: 820}
_MOST_IN_A_COLUMN = 6
_ADDRESSES_SHOWN = 2
_PITCH = 62


class TableMenu(Sheet):
    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting

    def build(self) -> Iterator[Widget]:
        entries = list(self._entries())
        addresses = self.sitting.session.state.addresses[:_ADDRESSES_SHOWN]
        across = 2 if len(entries) > _MOST_IN_A_COLUMN else 1
        rows = math.ceil(len(entries) / across) + 1
        tall = 124 + _PITCH * rows + 40 * bool(addresses)
        yield from self.board(_WIDTHS[across], tall, _("Menu"))
        x, y, width, _height = self.inside
        yield Button((x, y, width, _PITCH - 10), _("Back to the table"), self.back, panels.RED)
        for index, (words, action) in enumerate(entries):
            row, column = divmod(index, across)
            box = columns((x, y + (row + 1) * _PITCH, width, _PITCH - 10), across)[column]
            yield Button(box, words, partial(self._choose, action), size=theme.SMALL + 1)
        if addresses:
            words = _("To join, type {address}").format(address=" · ".join(addresses))
            yield Label((x, y + rows * _PITCH, width, 30), words, theme.BODY, align="center")

    def _ask_to_abandon(self) -> None:
        words = _("It counts for nobody, and the table stays open.")
        answers = Answer(_("Abandon it"), self.sitting.session.abandon), Answer(_("Cancel"))
        self.app.open(Dialog(self.app, _("Abandon this game?"), words, *answers))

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
        if playing and sitting.may_step_away:
            yield Answer(_("Back in a minute"), sitting.step_away)
        if state.me and state.seat is None:
            words = _("Only watch") if state.me.asking else _("Ask for a seat")
            yield Answer(words, partial(session.ask_for_seat, not state.me.asking))
        if not state.solo:
            yield Answer(_("Chat"), app.go.chat)
            yield Answer(_("Players and tally"), app.go.people)
        if state.table and state.is_host and not state.solo:
            yield Answer(_("Invite phones"), app.go.invite_phones)
            yield Answer(_("Table settings"), app.go.table_settings)
            if session.public and playing and sum(not p.is_bot for p in state.table.players) > 1:
                yield Answer(_("Abandon this game"), self._ask_to_abandon)
        yield Answer(_("Rules"), app.go.rules)
        yield Answer(_("Settings"), app.go.settings)
        yield Answer(_("Leave the table"), partial(ask_to_leave, sitting))
