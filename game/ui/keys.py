"""Keyboard shortcuts that work on any layout."""

import pygame

CONFIRM = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_KEYPAD = {
    pygame.K_KP4: pygame.K_LEFT,
    pygame.K_KP6: pygame.K_RIGHT,
    pygame.K_KP8: pygame.K_UP,
    pygame.K_KP2: pygame.K_DOWN,
    pygame.K_KP7: pygame.K_HOME,
    pygame.K_KP1: pygame.K_END,
    pygame.K_KP9: pygame.K_PAGEUP,
    pygame.K_KP3: pygame.K_PAGEDOWN,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}


def read_keypad(event: pygame.Event) -> None:
    """A key of the keypad that types nothing becomes the key whose sign it also bears."""
    if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in _KEYPAD and not event.unicode:
        event.key = _KEYPAD[event.key]


def letter(event: pygame.Event) -> str:
    """The Latin letter or digit that a key press stands for, or "".

    A Latin layout gives the letter on the key. Any other, and the French number row, gives what
    an English keyboard has in that place.
    """
    if event.type != pygame.KEYDOWN:
        return ""
    if pygame.K_a <= event.key <= pygame.K_z or pygame.K_0 <= event.key <= pygame.K_9:
        return chr(event.key)
    place: int = getattr(event, "scancode", 0)
    if pygame.KSCAN_1 <= place <= pygame.KSCAN_0:
        return "1234567890"[place - pygame.KSCAN_1]
    if event.key > 127 and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        return chr(ord("a") + place - pygame.KSCAN_A)
    return ""


def commanding(mod: int) -> bool:
    """Whether Ctrl or Cmd is down. Ctrl with Alt is AltGr, which types letters."""
    return bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not mod & pygame.KMOD_ALT


def pressed(event: pygame.Event, *keys: int) -> bool:
    return event.type == pygame.KEYDOWN and event.key in keys
