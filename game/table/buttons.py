"""The table's buttons, each with the key that presses it, drawn through the canvas."""

from collections.abc import Iterator, Sequence

import pygame

from game.app import App
from game.present.actions import Action
from game.table import signs
from game.table.canvas import Painting, Stamp, centred
from game.table.cardlook import ADVICE_COLOUR
from game.table.layout import SIGNS
from game.ui import keys, panels, theme
from game.ui.controls import Button
from game.ui.group import Group
from game.ui.panels import Panel

_EDGE = 18
_WIDTH = 190
_MAIN_HEIGHT, _EXTRA_HEIGHT, _GAP = 56, 42, 10
_MAIN_COUNT = 2
_TOOL = 44
_SHADOW = 10
_PANELS = {"plain": panels.PLATE, "red": panels.RED, "gold": panels.GOLD}
_ADVICE_RING = panels.ring(ADVICE_COLOUR, 18, 4)
_KEYCAP = Panel(theme.LACQUER, theme.LACQUER_DEEP, theme.BRONZE, 1, 6)


@signs.cached
def _advice_ring(size: tuple[int, int], unit: float) -> pygame.Surface:
    return signs.plate(_ADVICE_RING, size[0] + 14 * unit, size[1] + 14 * unit, unit)[0]


class Buttons:
    """Moves rise from the lower right corner, and tools run along from the upper left."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.group = Group(keyboard=False)
        self._moves: Sequence[Action] = ()
        self._tools: Sequence[Action] = ()
        self._on_pad = False
        self._stamps: list[Stamp] = []

    def set(self, moves: Sequence[Action], tools: Sequence[Action]) -> None:
        if (moves, tools, keys.device.is_pad) != (self._moves, self._tools, self._on_pad):
            self._moves, self._tools, self._on_pad = moves, tools, keys.device.is_pad
            self.resize()

    def resize(self) -> None:
        self.group.set([*self._move_buttons(), *self._tool_buttons()], self.app.scale)

    def handle(self, event: pygame.Event) -> bool:
        # A gamepad's button may serve two actions, of which the rarer is listed later.
        for action in (*reversed(self._moves), *self._tools):
            if action.enabled and keys.pressed(event, action.command):
                self.app.audio.play("click")
                action.run()
                return True
        return self.group.handle(event)

    def stamps(self) -> list[Stamp]:
        if self.group.dirty:
            self.group.dirty = False
            self._stamps = list(self._paintings())
        return self._stamps

    def _paintings(self) -> Iterator[Stamp]:
        unit = self.app.scale
        for widget, action in zip(self.group.widgets, (*self._moves, *self._tools), strict=True):
            area = widget.rect.inflate(2 * _SHADOW * unit, 2 * _SHADOW * unit)
            yield Stamp(SIGNS - 2, Painting(area.size, widget.draw), area.x, area.y)
            if action.advised:
                ring = _advice_ring(widget.rect.size, unit)
                yield centred(SIGNS - 2, ring, widget.rect.center)
            if action.enabled and (self._on_pad or action in self._moves):
                cap = signs.pill(keys.cap(action.command), _KEYCAP, 13, unit)
                yield centred(
                    SIGNS - 1, cap, (widget.rect.right - 6 * unit, widget.rect.top + 4 * unit)
                )

    def _move_buttons(self) -> Iterator[Button]:
        right, y = (side / self.app.scale - _EDGE for side in self.app.size)
        for number, action in enumerate(self._moves):
            is_main = number < _MAIN_COUNT
            height = _MAIN_HEIGHT if is_main else _EXTRA_HEIGHT
            yield Button(
                (right - _WIDTH, y - height, _WIDTH, height),
                action.words,
                action.run,
                _PANELS[action.accent],
                action.icon,
                theme.BODY + 2 if is_main else theme.TINY,
                enabled=action.enabled,
            )
            y -= height + _GAP

    def _tool_buttons(self) -> Iterator[Button]:
        for number, action in enumerate(self._tools):
            box = (12 + number * (_TOOL + 6), 12, _TOOL, _TOOL)
            hint = f"{action.words} ({keys.cap(action.command)})"
            yield Button(
                box,
                "",
                action.run,
                _PANELS[action.accent],
                action.icon,
                enabled=action.enabled,
                hint=hint,
            )
