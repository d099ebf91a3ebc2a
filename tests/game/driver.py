"""Runs the real `App` with no display and no real time, and acts on it as a player would."""

import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from game.app import App
from game.app.app import RESIZE_SETTLES
from game.app.gamepad import BUTTONS
from game.scenes.router import Router
from game.store.settings import SettingsFile
from tests.net.virtual_lan import VirtualLan

FRAME = 1 / 60


class Driver:
    """The window is the first computer on `lan`, a virtual network that keeps step with it."""

    def __init__(self, folder, size=(960, 600), language="en", seed=1):
        file = SettingsFile(folder / "settings.json")
        file.settings.language = language
        file.settings.volume = file.settings.music = 0
        self.lan = VirtualLan(seed)
        self.app = App(file, self.lan.launcher(folder / "saves"), size)
        Router(self.app)

    def send(self, kind, **fields):
        self.app.step(0, [pygame.Event(kind, fields)])

    def wait(self, seconds=0.4, frame=FRAME):
        """Let time pass; a longer `frame` (up to 0.25) draws less, and so is quicker."""
        for _ in range(max(1, round(seconds / frame))):
            self.lan.advance(frame)
            self.app.step(frame)

    def move(self, position, buttons=(0, 0, 0)):
        self.send(pygame.MOUSEMOTION, pos=tuple(position), rel=(0, 0), buttons=buttons)

    def down(self, position):
        self.send(pygame.MOUSEBUTTONDOWN, pos=tuple(position), button=1)

    def up(self, position):
        self.send(pygame.MOUSEBUTTONUP, pos=tuple(position), button=1)

    def click(self, position):
        self.move(position)
        self.down(position)
        self.up(position)

    def key(self, key, mod=0, scancode=0):
        self.send(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode, unicode="")
        self.send(pygame.KEYUP, key=key, mod=mod, scancode=scancode, unicode="")

    def pad(self, *names):
        """Presses a gamepad's buttons, one after another."""
        for name in names:
            [button] = [number for number, each in BUTTONS.items() if each == f"pad {name}"]
            self.send(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=0)
            self.send(pygame.CONTROLLERBUTTONUP, button=button, instance_id=0)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def stretch(self, size):
        """One step of dragging the window's edge."""
        self.app.screen.window.size = size
        self.send(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])

    def resize(self, size):
        self.stretch(size)
        self.wait(RESIZE_SETTLES + 2 * FRAME, RESIZE_SETTLES + 2 * FRAME)
        self.app.step(0)

    @property
    def widgets(self):
        """The widgets that a player could reach now."""
        self.app.step(0)
        scenes = self.app.overlays[-1:] or [*self.app.layers, self.app.scene]
        return [each for scene in scenes if hasattr(scene, "group") for each in scene.group.widgets]

    @property
    def words(self):
        return [each.words for each in self.widgets if getattr(each, "words", "")]

    def find(self, words):
        """The control with these words on it, or with this hint."""
        for each in self.widgets:
            if each.interactive and words in (getattr(each, "words", None), each.hint):
                return each
        raise LookupError(f"no {words!r} among {self.words}")

    def press(self, words):
        self.click(self.find(words).rect.center)

    def sit(self, spec):
        """Starts a game against bots."""
        self.app.go.play(spec)
        return self.app.go.sitting

    def screenshot(self, path):
        pygame.image.save(self.app.screen.surface, path)

    def close(self):
        self.app.shut_down()
