"""The dealer names trumps, before seeing any card."""

from collections.abc import Iterator
from functools import partial

import pygame

from engine.cards import SUITS, Suit
from game.app import App
from game.app.page import Sheet
from game.present.card_words import suit_words
from game.scenes.sitting.sitting import Sitting
from game.table import signs
from game.ui import decor
from game.ui.controls import Button
from game.ui.i18n import _
from game.ui.pen import Pen
from game.ui.widget import Widget, columns, note


class NamingSheet(Sheet):
    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting
        app.audio.play("turn")
        app.ask_attention()

    def back(self) -> None:
        self.app.go.table_menu()

    def build(self) -> Iterator[Widget]:
        yield from self.board(700, 340, _("Name trumps"))
        x, y, width, _height = self.inside
        yield note(
            (x, y - 6, width, 28), _("You deal, so you choose, before seeing a card."), "center"
        )
        for suit, box in enumerate(columns((x, y + 44, width, 164), len(SUITS))):
            name = partial(self.sitting.session.name_trump, suit)
            yield Button(box, suit_words(_, suit), name, paint=partial(self._paint, suit))

    def _paint(self, suit: Suit, surface: pygame.Surface, rect: pygame.Rect, scale: float) -> None:
        pen, style = Pen(surface, rect, scale), decor.card_style(self.app.settings)
        pen.image(signs.medallion(suit, 88, style, scale), (0, 20, pen.width, 88))
        pen.line(suit_words(_, suit), (6, 118, pen.width - 12, 32), face="display", align="center")
