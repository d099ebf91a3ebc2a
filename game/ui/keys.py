"""Keyboard shortcuts that work on any layout."""

import pygame

CONFIRM = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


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
