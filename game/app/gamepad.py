"""Gamepads, which come and go. Their buttons and sticks arrive as keys, named as in `Command`."""

import contextlib
from collections.abc import Iterator

import pygame
lazy from pygame._sdl2 import controller

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "pad a",
    pygame.CONTROLLER_BUTTON_B: "pad b",
    pygame.CONTROLLER_BUTTON_X: "pad x",
    pygame.CONTROLLER_BUTTON_Y: "pad y",
    pygame.CONTROLLER_BUTTON_BACK: "pad select",
    pygame.CONTROLLER_BUTTON_START: "pad start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "pad lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "pad rb",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "pad ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "pad rs",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "pad ←",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "pad →",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "pad ↑",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "pad ↓",
}
# What each axis means below and above its middle.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("pad ←", "pad →"),
    pygame.CONTROLLER_AXIS_LEFTY: ("pad ↑", "pad ↓"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "pad lt"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "pad rt"),
}
# A stick must come well back before it counts again, or it would stutter at the threshold.
_PUSHED, _RELEASED = 20_000, 10_000
_REPEAT_AFTER, _REPEAT_EVERY = 0.38, 0.11
_REPEATING = ("pad ←", "pad →", "pad ↑", "pad ↓")


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._pushed: dict[tuple[int, int], str] = {}  # by pad and axis
        self._held, self._repeats_in = "", 0.0

    def start(self) -> None:
        """Each pad that is there already then arrives like a new one."""
        controller.init()

    def presses(self, events: list[pygame.Event], elapsed: float) -> Iterator[pygame.Event]:
        self._repeats_in -= elapsed
        names = [name for event in events if (name := self._press(event))]
        if names:
            self._held = names[-1] if names[-1] in _REPEATING else ""
            self._repeats_in = _REPEAT_AFTER
        elif self._held and self._repeats_in <= 0:
            names, self._repeats_in = [self._held], _REPEAT_EVERY
        for name in names:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                yield pygame.Event(kind, key=0, mod=0, unicode="", pad=name)

    def _press(self, event: pygame.Event) -> str:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN:
                return BUTTONS.get(event.button, "")
            case pygame.CONTROLLERBUTTONUP if BUTTONS.get(event.button) == self._held:
                self._held = ""
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                return self._tilt((event.instance_id, event.axis), event.value)
            case pygame.CONTROLLERDEVICEADDED:
                with contextlib.suppress(pygame.error):  # it has gone again, or is not ours to open
                    self._open.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                self._open = [pad for pad in self._open if pad.attached()]
                self._held, self._pushed = "", {}
        return ""

    def _tilt(self, axis: tuple[int, int], value: int) -> str:
        was, name = self._pushed.get(axis), _AXES[axis[1]][value > 0]
        if abs(value) >= _PUSHED and name != was:
            self._pushed[axis] = name
            return name
        if abs(value) < _RELEASED and self._pushed.pop(axis, None) == self._held:
            self._held = ""
        return ""
