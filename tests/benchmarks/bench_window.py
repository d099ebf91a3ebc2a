"""Launch, changes of scene, resizing and rest, each beside the least or the naive way to do it."""

import os
import subprocess
import sys
import time
from itertools import cycle

import pygame
import pytest

from assets import ROOT
from game.app import Scene
from tests.game import screens
from tests.game.driver import FRAME, Driver

FULL_HD = (1920, 1080)
BARE_WINDOW = """
import pygame
pygame.display.init()
window = pygame.Window(size=(1280, 800))
window.get_surface()
window.flip()
print("drawn", flush=True)
"""
THE_GAME = """
from game.app import App
from game.cli import main
App.run = lambda app: (app.step(0), print("drawn", flush=True))
main([])
"""


@pytest.fixture
def window(tmp_path):
    driver = Driver(tmp_path, FULL_HD)
    yield driver
    driver.close()


@pytest.mark.benchmark(group="from launch to the first frame")
@pytest.mark.parametrize("program", [BARE_WINDOW, THE_GAME], ids=["bare pygame window", "menu"])
def test_launch(benchmark, program, tmp_path):
    environment = os.environ | {"DURAK_HOME": str(tmp_path), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    # As on a player's second launch, the modules have been compiled: here, by the warm-up round.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    environment["PYTHONPYCACHEPREFIX"] = str(tmp_path / "bytecode")
    started = []

    def launch():
        command = [sys.executable, "-c", program]
        started.append(
            subprocess.Popen(command, cwd=ROOT.parent, env=environment, stdout=subprocess.PIPE)
        )
        assert started[-1].stdout.readline().strip() == b"drawn"

    def reap():
        while started:
            started.pop().communicate()

    benchmark.pedantic(launch, setup=reap, rounds=7, warmup_rounds=1)
    reap()


@pytest.mark.benchmark(group="from a click to the new scene's first frame, 1920x1080")
@pytest.mark.parametrize(
    "button", ["Settings", "Play against bots", "Host", "Join", "Games", "Puzzles", "Statistics"]
)
def test_change_of_scene(benchmark, window, button):
    screens.menu(window, 0)

    def back_to_the_menu():
        for layer in window.app.layers:
            layer.give_up()
        window.app.unwind()
        screens.settle(window)

    def change():
        window.press(button)
        window.wait(FRAME)
        assert window.app.overlays or len(window.app.scenes) > 1

    benchmark.pedantic(change, setup=back_to_the_menu, rounds=7)


@pytest.mark.benchmark(group="a resize to a size not seen before, with 8 seats")
@pytest.mark.parametrize("height", [600, 1080, 2160])
@pytest.mark.parametrize("screen", ["menu", "table"])
@pytest.mark.parametrize("stage", ["stretch", "resize"], ids=["while dragging", "once settled"])
def test_resize(benchmark, window, stage, screen, height):
    screens.SCREENS[screen](window, 8)
    sizes = cycle((height * 16 // 9 + 16 * step, height + 9 * step) for step in range(1, 8))
    benchmark.pedantic(lambda: getattr(window, stage)(next(sizes)), rounds=7)


class Timer(Scene):
    """Stops the loop after a second. If `restless`, it has every frame drawn, as most games do."""

    def __init__(self, app, restless):
        self.app, self.restless, self.ends = app, restless, 0.0

    def update(self, dt):
        self.app.scene.dirty |= self.restless
        if time.monotonic() > self.ends:
            self.app.quit()

    def areas(self):
        return []

    def run(self):
        self.ends, self.app.running = time.monotonic() + 1, True
        self.app.run()


@pytest.mark.benchmark(
    group="processor time in a second at rest, 1920x1080", timer=time.process_time
)
@pytest.mark.parametrize("restless", [False, True], ids=["drawing changes", "drawing every frame"])
@pytest.mark.parametrize("screen", ["menu", "lobby-host"])
def test_rest(benchmark, window, screen, restless):
    screens.SCREENS[screen](window, 8)
    timer = Timer(window.app, restless)
    window.app.attach(timer)
    screens.settle(window, 5)
    pygame.event.clear()
    benchmark.pedantic(timer.run, rounds=3, warmup_rounds=1)
