"""A keyboard on the screen, for typing with a gamepad."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from game.app import App
from game.app.page import Sheet
from game.present.commands import Command
from game.ui import keys, panels, theme
from game.ui.controls import Button
from game.ui.field import TextField
from game.ui.i18n import _
from game.ui.widget import Label, Painted, Widget, columns

_COLUMNS, _KEY_HEIGHT = 12, 54
_ALPHABETS = {
    "ABC": "1234567890.:abcdefghijklmnopqrstuvwxyz-'!?,éèàçê",
    "АБВ": "1234567890.:абвгдеёжзийклмнопрстуфхцчшщъыьэюя-!?",
}


class KeyboardSheet(Sheet):
    """It edits a field's value, and calls `changed` so that the field's page shows it."""

    def __init__(self, app: App, field: TextField, changed: Callable[[], object]) -> None:
        super().__init__(app)
        self.field, self.changed = field, changed
        self.value = field.value
        self._alphabets = list(_ALPHABETS)[:: -1 if _.code == "ru" else 1]
        self._is_upper = not self.value

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif action := keys.pick(event, {Command.RUB_OUT: self._rub_out}):
            action()
        elif keys.is_pad(event) and keys.pressed(event, Command.DONE):
            self._submit()
        else:
            return super().handle(event)
        self.refresh()
        return True

    def build(self) -> Iterator[Widget]:
        yield from self.board(920, 520, self.field.placeholder or _("Type"))
        x, y, width, _height = self.inside
        shown = "•" * len(self.value) if self.field.secret else self.value
        yield Painted((x, y - 8, width, 54), panels.WELL.draw)
        yield Label(
            (x + 16, y - 8, width - 32, 54), shown[-48:] + "|", theme.HEADING, align="center"
        )
        for place, letter in enumerate(_ALPHABETS[self._alphabets[0]]):
            row, column = divmod(place, _COLUMNS)
            box = columns((x, y + 62 + row * (_KEY_HEIGHT + 8), width, _KEY_HEIGHT), _COLUMNS, 8)[
                column
            ]
            typed = letter.upper() if self._is_upper else letter
            yield Button(
                box, typed, partial(self._type, typed), panels.TILE, default=place == _COLUMNS
            )
        actions: dict[str, Callable[[], object]] = {
            "aA": partial(setattr, self, "_is_upper", not self._is_upper),
            self._alphabets[1]: self._alphabets.reverse,
            _("Space"): partial(self._type, " "),
            f"{_('Erase')} (X)": self._rub_out,
            f"{_('OK')} (Y)": self._submit,
        }
        for box, (words, action) in zip(
            columns((x, y + 326, width, 56), len(actions), 8), actions.items(), strict=True
        ):
            yield Button(
                box,
                words,
                action,
                panels.RED if action == self._submit else panels.PLATE,
                size=theme.SMALL,
            )

    def _type(self, letters: str) -> None:
        self._is_upper = False
        self._set((self.value + letters)[: self.field.limit])

    def _rub_out(self) -> None:
        self._set(self.value[:-1])
        self._is_upper = not self.value

    def _set(self, value: str) -> None:
        self.value = value
        self.field.change(value)
        self.changed()

    def _submit(self) -> None:
        self.back()
        if self.field.submit:
            self.field.submit()
