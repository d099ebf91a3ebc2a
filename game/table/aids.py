"""What a player may lean on: the log of moves, and where the table allows them, the rest."""

from collections.abc import Iterator

from game.i18n import _
from game.table import notes
from game.table.board import Board
from game.table.buttons import Action
from game.table.canvas import Stamp, centred
from game.table.layout import PLATES, SIGNS
from game.ui import decor, panels
from net.connection import Connection

_LOG_CORNER = (4, 54)
_COUNTER_SHIFT = (-88, 134)  # of its left edge, from the talon


class Aids:
    def __init__(self, board: Board, connection: Connection) -> None:
        self.board, self.connection = board, connection
        self.log_is_open = False

    @property
    def counting(self) -> bool:
        table = self.connection.state.table
        return bool(table and table.settings.counter and self.board.app.settings.card_counter)

    def actions(self) -> list[Action]:
        state = self.connection.state
        lit = {True: panels.GOLD, False: panels.PLATE}
        actions = [
            Action(_("Last moves"), "l", self._toggle_log, "log", panel=lit[self.log_is_open])
        ]
        if state.table and state.table.settings.counter:
            words = _("Card counter")
            actions.append(
                Action(words, "k", self._toggle_counter, "counter", panel=lit[self.counting])
            )
        if state.solo:
            actions.append(Action(_("Undo"), "u", self.connection.undo, "undo", state.can_undo))
        return actions

    def stamps(self) -> Iterator[Stamp]:
        public, view, geometry = self.connection.public, self.connection.view, self.board.geometry
        if not public:
            return
        unit, style = geometry.unit, decor.card_style(self.board.app.settings)
        if self.log_is_open:
            sitters = tuple(self.board.dressing.sitters)
            log = notes.move_log(
                notes.last_moves(public.log), sitters, _("Last moves"), style, unit
            )
            yield Stamp(SIGNS + 2, log, round(_LOG_CORNER[0] * unit), round(_LOG_CORNER[1] * unit))
        if self.counting and not self.board.picture.dealing:
            out = (public.hidden | sum(public.known)) & ~(view.hand if view else 0)
            strip = notes.trump_counter(public.rules.cards, out, public.trump, style, unit)
            x, y = (
                at + shift * unit for at, shift in zip(geometry.talon, _COUNTER_SHIFT, strict=True)
            )
            yield centred(PLATES, strip, (x + strip.width / 2, y))

    def _toggle_log(self) -> None:
        self.log_is_open = not self.log_is_open

    def _toggle_counter(self) -> None:
        app = self.board.app
        app.settings.card_counter = not app.settings.card_counter
        app.save_settings()
