"""The settings, over the menu or the table. Each takes effect at once."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import pygame

from engine.cards import parse_card
from game.app.page import Sheet
from game.art import cards
from game.present.language import LANGUAGES
from game.scenes.start.introduction import avatar_picks
from game.ui import decor, theme
from game.ui.controls import Choice, Slider, Toggle
from game.ui.field import TextField
from game.ui.i18n import _
from game.ui.widget import Box, Label, Painted, Widget, columns, heading
from net import limits

_ROW = 58
_LABEL_WIDTH = 180
_SAMPLE = ("JC", "QD", "KH", "AS")


class SettingsSheet(Sheet):
    def build(self) -> Iterator[Widget]:
        yield from self.board(1160, 720, _("Settings"))
        x, y, width, height = self.inside
        left, right = columns((x + 12, y, width - 24, height), 2, gap=56)
        yield from self._player(left)
        yield from self._cards(right)
        done = self.done_button()
        done.default = True
        yield done

    def leave(self) -> None:
        self.app.save_settings()

    def _set(self, name: str, value: Any) -> None:
        setattr(self.app.settings, name, value)
        if name == "name":
            self.app.alias = ""
        self.app.apply_settings()

    def _toggle(self, box: Box, words: str, name: str) -> Toggle:
        return Toggle(box, words, getattr(self.app.settings, name), partial(self._set, name))

    def _player(self, box: Box) -> Iterator[Widget]:
        x, y, width, _height = box
        settings = self.app.settings
        yield heading((x, y, width, 36), _("You"))
        label, control = _row(x, y + 48, width)
        yield Label(label, _("Name"))
        rename = partial(self._set, "name")
        yield TextField(control, settings.name, rename, limits.NAME_LENGTH, self.app.profile.name)
        yield from avatar_picks((x, y + 108, width), settings.avatar, partial(self._set, "avatar"))
        label, control = _row(x, y + 306, width)
        yield Label(label, _("Language"))
        yield Choice(control, LANGUAGES, _.code, partial(self._set, "language"))
        label, control = _row(x, y + 306 + _ROW, width)
        yield Label(label, _("Sounds"))
        yield Slider(control, settings.volume, partial(self._set, "volume"))
        label, control = _row(x, y + 306 + 2 * _ROW, width)
        yield Label(label, _("Music"))
        yield Slider(control, settings.music, partial(self._set, "music"))
        screen = (x, y + 306 + 3 * _ROW, width, theme.ROW_HEIGHT)
        yield self._toggle(screen, _("Full screen (F11)"), "fullscreen")

    def _cards(self, box: Box) -> Iterator[Widget]:
        x, y, width, _height = box
        settings = self.app.settings
        yield heading((x, y, width, 36), _("Cards"))
        yield Painted((x, y + 44, width, 136), self._paint_sample)
        rows = [(x, y + 184 + index * (_ROW - 4), width, theme.ROW_HEIGHT) for index in range(6)]
        yield self._toggle(rows[0], _("Four-colour deck"), "four_colour")
        yield self._toggle(rows[1], _("Large indices"), "large_indices")
        orders = {"rank": _("By rank"), "suit": _("By suit"), "dealt": _("As dealt")}
        label, control = _row(*rows[2][:3])
        yield Label(label, _("Hand order"))
        yield Choice(control, orders, settings.hand_order, partial(self._set, "hand_order"))
        speeds = {0.7: _("Slow"), 1.0: _("Normal"), 1.6: _("Fast")}
        label, control = _row(*rows[3][:3])
        yield Label(label, _("Animation"))
        change = partial(self._set, "animation_speed")
        yield Choice(control, speeds, settings.animation_speed, change)
        yield self._toggle(rows[4], _("Reduced motion"), "reduced_motion")
        yield self._toggle(rows[5], _("Say Done when I have nothing to add"), "auto_done")

    def _paint_sample(self, surface: pygame.Surface, rect: pygame.Rect, scale: float) -> None:
        style = decor.card_style(self.app.settings)
        step = rect.width // len(_SAMPLE)
        for index, name in enumerate(_SAMPLE):
            face = cards.card_face(parse_card(name), rect.height, style)
            cell = pygame.Rect(rect.left + index * step, rect.top, step, rect.height)
            decor.draw_centred(surface, face, cell)


def _row(x: float, y: float, width: float) -> tuple[Box, Box]:
    """The boxes of a label and of the control beside it."""
    height = theme.ROW_HEIGHT
    return (x, y, _LABEL_WIDTH - 8, height), (x + _LABEL_WIDTH, y, width - _LABEL_WIDTH, height)
