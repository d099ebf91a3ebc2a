"""Turns a key press into commands, on any layout. Nothing else reads a key."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import pygame

from game.present.commands import Command
from game.ui.i18n import _

# What the keypad's keys mean when they type nothing.
_KEYPAD = {
    "[4]": "left", "[6]": "right", "[8]": "up", "[2]": "down", "[.]": "delete",
    "[7]": "home", "[1]": "end", "[9]": "page up", "[3]": "page down",
}  # fmt: skip


@dataclass
class _Device:
    is_pad: bool = False  # whether a gamepad was the last thing touched


device = _Device()


def cap(command: Command) -> str:
    """What to call its key, on whatever the player is holding."""
    return command.cap(_, device.is_pad)


def is_pad(event: pygame.Event) -> bool:
    return hasattr(event, "pad")


def pressed(event: pygame.Event, *wanted: Command) -> bool:
    return any(command in wanted for command in _commands(event))


def pick[T](event: pygame.Event, meanings: Mapping[Command, T]) -> T | None:
    """What the key means, if it is one of these commands."""
    return next((meanings[command] for command in _commands(event) if command in meanings), None)


def commanding(event: pygame.Event) -> bool:
    """Whether Ctrl or Cmd is down. Ctrl with Alt is AltGr, which types letters."""
    return (
        bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not event.mod & pygame.KMOD_ALT
    )


def shifted(event: pygame.Event) -> bool:
    return bool(event.mod & pygame.KMOD_SHIFT)


def _commands(event: pygame.Event) -> list[Command]:
    if event.type != pygame.KEYDOWN:
        return []
    name = event.pad if is_pad(event) else _name(event)
    if commanding(event) and len(name) == 1:
        return _bound_to(f"ctrl+{name}")
    held = "alt+" if event.mod & pygame.KMOD_LALT else "shift+" if shifted(event) else ""
    return _bound_to(held + name) or _bound_to(name)


@cache
def _bound_to(name: str) -> list[Command]:
    return [command for command in Command if name in command.keys]


def _name(event: pygame.Event) -> str:
    """A Latin layout gives the letter on the key; any other, the English one in that place."""
    place: int = getattr(event, "scancode", 0)
    if event.key > 127 and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        return chr(ord("a") + place - pygame.KSCAN_A)
    name = pygame.key.name(event.key)
    return _KEYPAD[name] if name in _KEYPAD and not event.unicode else name
