"""The operating system's window: its surface, its size and the input that comes to it."""

import os

import pygame

from game.art.pictures import picture
from game.ui import text

TITLE = "Durak LAN"
SMALLEST = (960, 600)
_USUAL = (1280, 800)
_DESKTOP_SHARE = 0.88
_ICON_SIZE = 64
_FRAME_RATES = (60, 240)
_KEY_REPEAT_MS = (380, 40)
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Screen:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # Otherwise the click that brings a second window forward would be swallowed.
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
        pygame.display.init()
        pygame.font.init()
        self.window = pygame.Window(
            TITLE, size or _opening_size(), resizable=True, allow_high_dpi=True
        )
        self.window.minimum_size = SMALLEST
        self.surface = self.window.get_surface()
        self.window.set_icon(picture("icon", _ICON_SIZE))
        self.fullscreen = False
        self.frame_seconds = _frame_seconds()
        self.keep_awake(False)
        pygame.key.set_repeat(*_KEY_REPEAT_MS)
        pygame.key.start_text_input()

    def events(self) -> list[pygame.Event]:
        """What has happened since the last call, with pointer positions in the surface's pixels."""
        # Unlike `get`, `wait` lets the network thread run while Windows drags the window.
        first = pygame.event.wait(1)
        events = [] if first.type == pygame.NOEVENT else [first, *pygame.event.get(pump=False)]
        density = self.surface.get_width() / self.window.size[0]
        for event in events:
            if event.type in _POINTER_EVENTS:
                event.pos = (round(event.pos[0] * density), round(event.pos[1] * density))
        return events

    def renew(self) -> None:
        """Take the surface of a window that has changed size."""
        self.surface = self.window.get_surface()
        self.frame_seconds = _frame_seconds()

    def keep_awake(self, on: bool) -> None:
        pygame.display.set_allow_screensaver(not on)

    def set_fullscreen(self, on: bool) -> None:
        if on and not self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self.fullscreen and not on:
            self.window.set_windowed()
        self.fullscreen = on

    def ask_attention(self) -> None:
        if not self.window.focused:
            try:
                self.window.flash(pygame.FLASH_UNTIL_FOCUSED)
            except pygame.error:
                return  # Not every desktop has a way to ask.

    def close(self) -> None:
        text.forget()
        self.window.destroy()


def is_unseen() -> bool:
    """Whether windows go nowhere: without a display, SDL quietly draws off screen."""
    return pygame.display.get_driver() in ("dummy", "offscreen")


def _frame_seconds() -> float:
    """As often as the fastest display is refreshed. One that does not say gives 0."""
    fastest = max(pygame.display.get_desktop_refresh_rates(), default=0)
    return 1 / min(max(fastest, _FRAME_RATES[0]), _FRAME_RATES[1])


def _opening_size() -> tuple[int, int]:
    """The canvas's shape, large enough to enjoy and small enough to leave the desktop in sight."""
    desktop = pygame.display.get_desktop_sizes()[0]
    fit = _DESKTOP_SHARE * min(desktop[0] / _USUAL[0], desktop[1] / _USUAL[1])
    return max(round(_USUAL[0] * fit), SMALLEST[0]), max(round(_USUAL[1] * fit), SMALLEST[1])
