"""What a player may lean on: the log of moves, and where the table allows them, the rest."""

from collections.abc import Container, Iterator
from functools import partial

from engine.public import Public
from engine.study.hints import Hint, hint
from engine.view import View
from game.app.analyst import analyst_for
from game.present import study_words as words
from game.present.actions import Action, lit, undo_action
from game.present.commands import Command
from game.present.history import Deed, last_moves
from game.table import notes
from game.table.board import Board
from game.table.canvas import Stamp, centred
from game.table.layout import PLATES, SIGNS
from game.ui import decor
from game.ui.i18n import _
from net import Session

_LOG_CORNER = (4, 58)  # from the upper right
_COUNTER_SHIFT = (-88, 134)  # of its left edge, from the talon


class Aids:
    def __init__(self, board: Board, session: Session, offered: Container[Command]) -> None:
        self._offered = offered
        self.board, self.session = board, session
        self.log_is_open = False
        self.counter_is_on = False  # until the next deal, since it marks a game as helped
        self.hint: Hint | None = None
        self.analyst = analyst_for(board.app)
        self._asked_about: View | None = None
        self._log: tuple[Public, tuple[Deed, ...]] | None = None

    @property
    def counting(self) -> bool:
        table = self.session.state.table
        return bool(table and table.settings.counter and self.counter_is_on)

    @property
    def hint_line(self) -> str:
        if self.hint:
            return words.hint_line(_, self.hint)
        return _("Thinking…") if self.analyst.busy else ""

    @property
    def watched(self) -> tuple[object, ...]:
        """Changes whenever the actions, the stamps or the hint's line do."""
        return self.counting, self.log_is_open, self.hint, self.analyst.busy

    def update(self) -> None:
        if self._asked_about and self._asked_about is not self.session.view:
            self._put_hint_away()
        self.analyst.poll()

    def close(self) -> None:
        self.analyst.close()

    def actions(self) -> list[Action]:
        """Those that the mode offers and the table allows."""
        state, session = self.session.state, self.session
        assert state.table
        log = lit(self.log_is_open)
        actions = [Action(_("Last moves"), Command.LOG, self._toggle_log, "log", accent=log)]
        if state.table.settings.hints and session.view:
            hint, accent = self._toggle_hint, lit(bool(self.hint_line))
            actions.append(Action(_("Hint"), Command.HINT, hint, "hint", self._on_turn(), accent))
        if state.table.settings.counter:
            count, accent = self._toggle_counter, lit(self.counting)
            actions.append(
                Action(_("Card counter"), Command.COUNTER, count, "counter", accent=accent)
            )
        if session.view:
            actions.append(undo_action(_, session))
        return [action for action in actions if action.command in self._offered]

    def stamps(self) -> Iterator[Stamp]:
        public, view, geometry = self.session.public, self.session.view, self.board.geometry
        if not public:
            return
        unit, style = geometry.unit, decor.card_style(self.board.app.settings)
        if self.log_is_open:
            sitters = tuple(self.board.dressing.sitters)
            if not self._log or self._log[0] is not public:
                self._log = public, last_moves(public)
            log = notes.move_log(self._log[1], sitters, _("Last moves"), style, unit)
            right, top = (round(along * unit) for along in _LOG_CORNER)
            yield Stamp(SIGNS + 2, log, geometry.area.right - right - log.width, top)
        if self.counting and not self.board.picture.dealing:
            out = (public.hidden | sum(public.known)) & ~(view.hand if view else 0)
            strip = notes.trump_counter(public.rules.cards, out, public.trump, style, unit)
            x, y = (
                at + shift * unit for at, shift in zip(geometry.talon, _COUNTER_SHIFT, strict=True)
            )
            yield centred(PLATES, strip, (x + strip.width / 2, y))

    def _on_turn(self) -> bool:
        view, picture = self.session.view, self.board.picture
        return bool(view and view.seat in view.public.awaited() and view.seat in picture.awaited)

    def _toggle_hint(self) -> None:
        if self.hint:
            self._put_hint_away()
        elif not self.analyst.busy and (view := self.session.view):
            self.session.used_help()
            self._asked_about = view
            self.analyst.ask(partial(hint, view), self._show_hint)

    def _show_hint(self, found: Hint) -> None:
        self.hint = found
        self.board.dress(advice=found.move)

    def _put_hint_away(self) -> None:
        self.analyst.drop()
        self.hint = self._asked_about = None
        self.board.dress(advice=None)

    def _toggle_log(self) -> None:
        self.log_is_open = not self.log_is_open

    def _toggle_counter(self) -> None:
        self.counter_is_on = not self.counter_is_on
