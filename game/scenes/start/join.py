"""Finding a table: the live list of nearby ones, or an address typed by hand."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.app import App
from game.app.page import Page
from game.present import rule_words
from game.ui import decor, panels, theme
from game.ui.controls import Button, Toggle
from game.ui.field import TextField
from game.ui.i18n import _
from game.ui.listbox import ListBox
from game.ui.pen import Pen
from game.ui.widget import Icon, Label, Painted, Widget, heading
from net import Advert, limits

_BOARD = (190, 100, 900, 660)
_LEFT, _WIDTH = 230, 820
_LIST = (_LEFT, 186, _WIDTH, 400)
_ADDRESS_LENGTH = 260
# Nearby tables answer within a second; after that an empty list needs advice.
_PATIENCE = 2.0
# Long enough for a second table to show, so that the only one is really the only one.
_SETTLE = 1.0


class JoinScene(Page):
    """If `eager`, it joins the nearby table by itself when there is only one."""

    def __init__(self, app: App, watch: bool, password: str, eager: bool) -> None:
        super().__init__(app)
        self.watch, self.password, self.eager = watch, password, eager
        self.address = app.settings.last_address
        self.browser = app.launcher.browse()
        self.tables: tuple[Advert, ...] = ()
        self.waited = 0.0

    def leave(self) -> None:
        self.browser.close()

    def update(self, dt: float) -> None:
        was_patient = self.waited < _PATIENCE
        self.waited += dt
        if self.browser.tables != self.tables or was_patient != (self.waited < _PATIENCE):
            self.tables = self.browser.tables
            self.refresh()
        if self.eager and self.tables and self.waited > _SETTLE:
            self.eager = False
            if len(self.tables) == 1:
                self._join(self.tables[0])
        super().update(dt)

    def build(self) -> Iterator[Widget]:
        yield from self.header(_("Join a table"))
        yield Painted(_BOARD, decor.draw_board)
        yield heading((_LEFT + 70, 126, _WIDTH - 140, 40), _("Tables nearby"), "center")
        if tables := self.tables:
            paint = partial(_paint_table, tables)
            yield ListBox(
                _LIST, len(tables), 80, paint, lambda row: self._join(tables[row]), default=True
            )
        else:
            yield from self._advice()
        yield Painted((_LEFT, 600, _WIDTH, 2), panels.flat(theme.LACQUER_LIGHT).draw)
        write, go = partial(setattr, self, "address"), self._join_address
        prompt = _("Or type the address from the host's lobby")
        yield TextField(
            (_LEFT, 618, 588, 52), self.address, write, _ADDRESS_LENGTH, prompt, go, default=True
        )
        typed = bool(self.address.strip())
        yield Button((_LEFT + 600, 618, 220, 52), _("Connect"), go, panels.RED, enabled=typed)
        words = _("Only watch, with no seat")
        yield Toggle((_LEFT, 684, 400, 44), words, self.watch, partial(setattr, self, "watch"))

    def _advice(self) -> Iterator[Widget]:
        yield Icon((608, 206, 64, 64), "network")
        yield Label(
            (_LEFT, 278, _WIDTH, 36), _("Looking for tables…"), theme.HEADING, align="center"
        )
        if self.waited < _PATIENCE:
            return
        tips = (
            _("Somebody must press Host first."),
            _("Everyone needs the same Wi-Fi. A guest network or a VPN can keep computers apart."),
            _("The host's firewall must let the game through, on public networks too."),
            _("If the table still does not show, type its address below."),
        )
        for index, tip in enumerate(tips):
            top = 340 + index * 58
            yield Icon((_LEFT + 90, top + 17, 18, 18), "star")
            yield Label((_LEFT + 124, top, 620, 52), tip, 19, theme.MUTED, wrap=True, middle=True)

    def _join_address(self) -> None:
        if address := self.address.strip():
            self.app.settings.last_address = address
            self.app.save_settings()
            self._join(address)

    def _join(self, target: Advert | str) -> None:
        self.app.go.join(target, self.watch, self.password)


def _paint_table(
    tables: tuple[Advert, ...], surface: pygame.Surface, rect: pygame.Rect, scale: float, row: int
) -> None:
    pen, table = Pen(surface, rect, scale), tables[row]
    pen.icon("lock" if table.locked else "host", (19, 0, 34, 74))
    pen.line(table.name, (72, 8, 490, 34), 23, face="bold")
    details = f"{rule_words.preset_name(_, table.preset)} · {table.address}:{table.contact.port}"
    pen.line(details, (72, 42, 490, 24), theme.TINY, theme.MUTED)
    for seat in range(table.seats):
        colour = theme.GOLD if seat < table.players else theme.LACQUER_DEEP
        dot = pen.at((790 - (table.seats - seat) * 22, 16, 16, 16))
        panels.Panel(colour, colour, theme.GOLD_DEEP, radius=99).draw(surface, dot, scale)
    if table.version != limits.VERSION:
        words = _("Another version")
    elif table.playing:
        words = _("A game is under way")
    else:
        words = _("Seats taken: {players} of {seats}").format(
            players=table.players, seats=table.seats
        )
    pen.line(words, (570, 42, 214, 24), theme.TINY, theme.MUTED, align="right")
