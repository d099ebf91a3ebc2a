"""The achievements, and the card backs and cloths that they open."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from pygame import Color, Rect, Surface

from assets.make import palette
from engine.arcade.feats import Feat
from game.app import App
from game.app.page import Page
from game.art.cards import CardStyle, card_back
from game.present.arcade_words import feat_blurb
from game.store.arcade_book import BACKS, CLOTHS, ArcadeBook
from game.ui import decor, panels, theme
from game.ui.controls import Button
from game.ui.i18n import _
from game.ui.pen import Pen
from game.ui.widget import Box, Painted, Widget, columns, heading, note

_FEATS_BOARD, _LOOKS_BOARD = (28, 100, 812, 670), (858, 100, 394, 670)
_ROWS, _ROW = 10, 56
_LEFT, _WIDTH = 888, 334


class Achievements(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.earned = ArcadeBook().honours.feats

    def build(self) -> Iterator[Widget]:
        yield from self.header(_("Achievements"))
        yield Painted(_FEATS_BOARD, decor.draw_board)
        title = _("{count} of {all}").format(count=len(self.earned), all=len(Feat))
        yield heading((200, 126, 468, 40), title, "center")
        for place, feat in enumerate(Feat):
            x, y, width, _height = columns((56, 188, 756, 0), 2)[place // _ROWS]
            yield Painted(
                (x, y + place % _ROWS * _ROW, width, _ROW - 5), partial(self._paint_feat, feat)
            )
        yield Painted(_LOOKS_BOARD, decor.draw_board)
        yield heading((_LEFT + 60, 126, _WIDTH - 120, 40), _("Card backs"), "center")
        yield from self._looks((_LEFT, 186, _WIDTH, 140), "card_back", BACKS, _paint_back)
        yield heading((_LEFT, 490, _WIDTH, 36), _("Cloths"), "center")
        yield from self._looks((_LEFT, 534, _WIDTH, 64), "cloth", CLOTHS, _paint_cloth)
        yield note(
            (_LEFT, 690, _WIDTH, 56), _("A lock shows how many achievements open it."), "center"
        )

    def _looks[T: str](
        self, row: Box, setting: str, prices: Mapping[T, int], paint: Callable[[T, Pen], None]
    ) -> Iterator[Widget]:
        def face(name: T, surface: Surface, rect: Rect, scale: float) -> None:
            pen, height = Pen(surface, rect, scale), rect.height / scale
            paint(name, pen)
            if prices[name] > len(self.earned):
                pen.panel(panels.flat(theme.LACQUER_DEEP, 12, 0.62), (0, 0, pen.width, height))
                pen.icon("lock", (pen.width / 2 - 30, 0, 26, height), theme.CREAM)
                pen.line(str(prices[name]), (pen.width / 2, 0, 40, height), face="display")

        for place, (name, price) in enumerate(prices.items()):
            x, y, width, height = columns(row, 3, 10)[place % 3]
            yield Button(
                (x, y + place // 3 * (height + 10), width, height),
                name,
                partial(self._choose, setting, name),
                panels.GOLD if getattr(self.app.settings, setting) == name else panels.PLATE,
                paint=partial(face, name),
                enabled=price <= len(self.earned),
            )

    def _choose(self, setting: str, name: str) -> None:
        setattr(self.app.settings, setting, name)
        self.app.save_settings()

    def _paint_feat(self, feat: Feat, surface: Surface, rect: Rect, scale: float) -> None:
        pen, (name, line), is_earned = (
            Pen(surface, rect, scale),
            feat_blurb(_, feat),
            feat in self.earned,
        )
        (panels.TILE if is_earned else panels.WELL).draw(surface, rect, scale)
        pen.icon(
            "trophy" if is_earned else "lock",
            (12, 0, 30, _ROW - 5),
            theme.GOLD if is_earned else theme.FAINT,
        )
        pen.line(
            name,
            (54, 2, pen.width - 62, 26),
            theme.SMALL,
            theme.GOLD if is_earned else theme.CREAM,
            "bold",
        )
        pen.line(line, (54, 26, pen.width - 62, 22), 15, theme.MUTED)


def _paint_back(name: str, pen: Pen) -> None:
    pen.image(card_back(round(126 * pen.scale), CardStyle(back=name)), (0, 7, pen.width, 126))


def _paint_cloth(name: str, pen: Pen) -> None:
    light, dark = ((c.r, c.g, c.b) for c in map(Color, palette.CLOTHS[name][:3:2]))
    pen.panel(panels.Panel(light, dark, radius=8), (6, 6, pen.width - 12, 52))
