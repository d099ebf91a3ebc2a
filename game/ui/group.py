"""A set of widgets that share the pointer and the keyboard's focus."""

from collections.abc import Iterable

import pygame

from game.present.commands import ARROWS, TABS
from game.ui import keys
from game.ui.widget import Point, Widget

# An arrow key prefers a widget straight ahead to a nearer one off to the side.
_SIDEWAYS_COST = 3


class Group:
    """Routes events to its widgets. With `keyboard` off it takes only the pointer."""

    def __init__(self, keyboard: bool = True) -> None:
        self.widgets: list[Widget] = []
        self.focus: Widget | None = None
        self.keyboard = keyboard
        self.by_keys = False
        self.dirty = True
        self._live: list[Widget] = []
        self._stops: list[Widget] = []
        self._pointer: Point | None = None
        self._stirred = True
        self._used = False  # until it is, the focus follows the page's default

    def set(
        self, widgets: Iterable[Widget], scale: float, origin: tuple[float, float] = (0, 0)
    ) -> None:
        """Show these widgets; each takes over the state of the one that stood in its place."""
        before = {(type(old), old.box): old for old in self._live}
        lost, self.focus = self.focus, None
        self.widgets = list(widgets)
        self._live = [each for each in self.widgets if each.interactive and each.enabled]
        self._stops = [each for each in self._live if each.focusable]
        for widget in self._live:
            if old := before.get((type(widget), widget.box)):
                widget.inherit(old)
                if old is lost and self._used:
                    self.focus_on(widget)
        self.place(scale, origin)
        if self.keyboard and self._stops and not self.focus:
            self.focus_on(self._heir(lost))
        self._point(self._pointer)

    def place(self, scale: float, origin: tuple[float, float]) -> None:
        for widget in self.widgets:
            widget.place(scale, origin)
        self.dirty = True

    def focus_on(self, widget: Widget) -> None:
        if self.focus:
            self.focus.focused = False
        self.focus, widget.focused, self.dirty = widget, True, True

    @property
    def hint(self) -> str:
        """The line that explains the widget under the pointer or the keyboard."""
        if self.by_keys:
            return self.focus.hint if self.focus else ""
        pointed = self._at(self._pointer, [each for each in self.widgets if each.hint])
        return pointed.hint if pointed else ""

    @property
    def hovering(self) -> bool:
        return any(each.pointer for each in self._live)

    def handle(self, event: pygame.Event) -> bool:
        """True if a widget took the event."""
        if event.type in (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING):
            used = self.keyboard and self._key(event)
        else:
            used = self._mouse(event)
        self.dirty |= used
        self._stirred |= used
        self._used |= used
        return used

    def update(self, dt: float) -> bool:
        """Let time pass; true if the group needs drawing."""
        # Once all is still, only a blinking caret can change before the next event.
        watched = self._live if self._stirred else filter(None, [self.focus])
        moving = [each for each in watched if each.update(dt)]
        self._stirred = bool(moving)
        self.dirty |= self._stirred
        return self.dirty

    def draw(self, surface: pygame.Surface) -> None:
        for widget in self.widgets:
            widget.draw(surface)
        if self.by_keys and self.focus:
            self.focus.draw_focus(surface)
        self.dirty = False

    def _mouse(self, event: pygame.Event) -> bool:
        held = next((each for each in self._live if each.held), None)
        if event.type == pygame.MOUSEMOTION:
            self.dirty |= self.by_keys
            self.by_keys = False
            self._point(event.pos)
            if held:
                held.drag(event.pos)
            return held is not None
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._press(event.pos, held)
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and held:
            held.held = False
            if held.rect.collidepoint(event.pos):
                held.click(event.pos)
            return True
        if event.type == pygame.MOUSEWHEEL and (pointed := self._at(self._pointer, self._live)):
            pointed.scroll(event.y)
            return True
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE):
            self._point(None)
            if held and event.type == pygame.WINDOWFOCUSLOST:
                held.held, self.dirty = False, True
        return False

    def _press(self, position: Point, held: Widget | None) -> bool:
        if held:
            held.held = False
        self.by_keys = False
        self._point(position)
        pointed = self._at(position, self._live)
        if pointed:
            if self.keyboard and pointed.focusable:
                self.focus_on(pointed)
            pointed.held = True
            pointed.press(position)
        return pointed is not None

    def _point(self, position: Point | None) -> None:
        self._pointer, self._stirred = position, True
        pointed = self._at(position, self._live)
        for widget in self._live:
            widget.pointer = position if widget is pointed else None

    @staticmethod
    def _at(position: Point | None, widgets: list[Widget]) -> Widget | None:
        if position is None:
            return None
        return next((each for each in reversed(widgets) if each.rect.collidepoint(position)), None)

    def _key(self, event: pygame.Event) -> bool:
        if not self.focus:
            return False
        if keys.pressed(event, *TABS, *ARROWS):
            self.by_keys = True
            self._point(None)
        if self.focus.key(event):
            return True
        if step := keys.pick(event, TABS):
            self.focus_on(self._stops[(self._stops.index(self.focus) + step) % len(self._stops)])
            return True
        if way := keys.pick(event, ARROWS):
            self.focus_on(self._towards(self.focus, *way))
            return True
        return False

    def _towards(self, start: Widget, dx: int, dy: int) -> Widget:
        def gaps(widget: Widget) -> tuple[int, int]:
            """How far ahead it is, and how far aside."""
            a, b = start.rect, widget.rect
            across = (b.left - a.right, a.left - b.right)
            down = (b.top - a.bottom, a.top - b.bottom)
            ahead, aside = (across[dx < 0], down) if dx else (down[dy < 0], across)
            return ahead, max(*aside, 0)

        # Neighbours that touch may overlap by a pixel of rounding.
        ahead = [each for each in self._stops if gaps(each)[0] >= -1]
        return min(ahead, key=lambda w: gaps(w)[0] + _SIDEWAYS_COST * gaps(w)[1], default=start)

    def _heir(self, lost: Widget | None) -> Widget:
        """Who gets the focus: the widget nearest the one that has gone, or the page's default."""
        if lost and self.by_keys:
            where = pygame.Vector2(lost.rect.center)
            return min(self._stops, key=lambda each: where.distance_to(each.rect.center))
        return next((each for each in self._stops if each.default), self._stops[0])
