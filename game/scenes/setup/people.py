"""Who is at a table, their tally, and what can be done about one of them."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from engine.bots import LEVELS, Level
from game.app import App
from game.app.dialog import Dialog
from game.app.page import Sheet
from game.art import pictures
from game.present import wording
from game.present.answer import Answer
from game.ui import decor, panels, theme
from game.ui.controls import Button, Choice, Toggle
from game.ui.i18n import _
from game.ui.listbox import ListBox
from game.ui.pen import Pen
from game.ui.widget import Box, Painted, Widget, columns, note
from net import Player, Session, Stage, Table

_ROW_HEIGHT = 62
_MOST_ROWS = 8


def level_options() -> dict[Level, str]:
    return {level: wording.level_name(_, level) for level in LEVELS}


class PeopleSheet(Sheet):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session

    def build(self) -> Iterator[Widget]:
        table = self.session.state.table
        everyone = table.everyone if table else []
        tall = _ROW_HEIGHT * min(len(everyone), _MOST_ROWS)
        yield from self.board(860, tall + 196, _("Players and tally"))
        x, y, width, _height = self.inside
        if table:
            yield ListBox(
                (x, y, width, tall),
                len(everyone),
                _ROW_HEIGHT,
                partial(self._paint, table),
                lambda row: self.app.open(PlayerSheet(self.app, self.session, everyone[row])),
            )
        if table and table.played:
            scores, close = columns((x + 130, y + tall + 18, width - 260, 50), 2)
            yield Button(
                scores, _("Scoreboard"), partial(self.app.go.evening, table, ""), icon="trophy"
            )
            yield Button(close, _("Close"), self.back, panels.RED)
        else:
            yield self.done_button()

    def _paint(
        self, table: Table, surface: pygame.Surface, rect: pygame.Rect, scale: float, row: int
    ) -> None:
        pen, player = Pen(surface, rect, scale), table.everyone[row]
        pen.avatar(player.avatar, (8, 0, 46, 56))
        pen.line(wording.player_name(_, player), (68, 0, 240, 56), face="bold")
        status = wording.status(_, table, player, self.session.state.me)
        pen.line(status, (320, 0, 130, 56), theme.SMALL, theme.MUTED)
        if player.id in self.session.muted:
            pen.icon("mute", (456, 0, 24, 56), theme.CORAL)
        if score := table.score_of(player):
            words = wording.tally_words(_, score)
            pen.line(words, (490, 0, 264, 56), theme.SMALL, theme.GOLD, align="right")


class PlayerSheet(Sheet):
    """Anyone can mute a person. The host can also move or remove one, and set a bot's level."""

    def __init__(self, app: App, session: Session, player: Player) -> None:
        super().__init__(app)
        self.session, self.player = session, player

    def build(self) -> Iterator[Widget]:
        table = self.session.state.table
        present = table and table.find(self.player.id)
        player = self.player = present or self.player
        rows = list(self._rows(table, player)) if table and present else []
        yield from self.board(600, 306 + _ROW_HEIGHT * len(rows), wording.player_name(_, player))
        x, y, width, _height = self.inside
        yield Painted((x, y - 14, width, 92), self._paint_face)
        if table:
            score = table.score_of(player)
            words = wording.status(_, table, player, self.session.state.me) + (
                f" · {wording.tally_words(_, score)}" if score else ""
            )
            yield note((x, y + 84, width, 26), words, "center")
        for index, row in enumerate(rows):
            yield from row((x, y + 124 + index * _ROW_HEIGHT, width, 48))
        done = self.done_button()
        done.default = True
        yield done

    def _rows(self, table: Table, player: Player) -> Iterator[Callable[[Box], list[Widget]]]:
        session, state = self.session, self.session.state
        seat, between_games = table.seat_of(player.id), table.stage is Stage.LOBBY
        is_me = state.me is not None and state.me.id == player.id
        if not (player.is_bot or is_me):
            muted, mute = player.id in session.muted, partial(session.mute, player.id)
            yield lambda box: [Toggle(box, _("Mute their chat"), muted, mute)]
        if not state.is_host:
            return
        if player.level:
            level, change = player.level, partial(session.set_level, player.id)
            yield lambda box: [Choice(box, level_options(), level, change)]
        if seat is not None and between_games:
            yield partial(self._movers, seat, len(table.seats))
        if not is_me and (between_games or not player.is_bot):
            yield lambda box: [Button(box, _("Remove from the table"), self._remove, icon="close")]

    def _movers(self, seat: int, seats: int, box: Box) -> list[Widget]:
        ways = ((_("One seat back"), -1), (_("One seat on"), 1))
        return [
            Button(half, words, partial(self.session.swap_seats, seat, (seat + step) % seats))
            for half, (words, step) in zip(columns(box, 2), ways, strict=True)
        ]

    def _remove(self) -> None:
        self.back()
        remove = partial(self.session.remove, self.player.id)
        if self.player.is_bot:
            remove()
        else:
            question = _("Remove this player from the table?")
            answers = Answer(_("Remove"), remove), Answer(_("Cancel"))
            self.app.open(Dialog(self.app, self.player.name, question, *answers))

    def _paint_face(self, surface: pygame.Surface, rect: pygame.Rect, scale: float) -> None:
        decor.draw_centred(surface, pictures.avatar(self.player.avatar, rect.height), rect)
