"""The frames of real games at eight seats, beside turning every card in every frame."""

import random
import statistics
import subprocess
import sys
import time

import pygame
import pytest

from assets import ROOT
from engine.bots.casual import casual_move
from engine.rules import Rules
from game.art.cards import CardStyle, card_face
from game.table.geometry import HAND_CARD
from game.ui import decor
from tests.game.driver import FRAME, Driver
from tests.game.seat import sit

FRAMES = 3000
NAIVE_FRAMES = 60
NAIVE_CARDS = 50
DRAG_FRAMES = 20

EVENING = """
import pathlib, sys
from engine.rules import Rules
from tests.game.driver import Driver
from tests.game.seat import sit
driver = Driver(pathlib.Path(sys.argv[1]), (1920, 1080))
seat = sit(driver, seats=8, rules=Rules(deck=52), pace=0)
for game in range(1, 101):
    seat.play_on(until=lambda: "Play again" in driver.words)
    driver.press("Play again")
    driver.wait(0.4)
    if game in (10, 100):
        # Not `ru_maxrss`, which would start from the peak of the process that ran this one.
        status = pathlib.Path("/proc/self/status").read_text()
        print(int(status.split("VmHWM:")[1].split()[0]) // 1024)
"""


def naive_frames(app):
    rng, (width, height) = random.Random(1), app.size
    faces = [
        card_face(card, round(HAND_CARD * app.scale), CardStyle()) for card in range(NAIVE_CARDS)
    ]
    for _ in range(NAIVE_FRAMES):
        start = time.thread_time()
        app.screen.surface.blit(decor.cloth(app.size))
        for face in faces:
            turned = pygame.transform.rotozoom(face, rng.uniform(-15, 15), 1)
            app.screen.surface.blit(
                turned, (rng.uniform(0, width * 0.85), rng.uniform(0, height * 0.7))
            )
        app.screen.window.flip()
        yield time.thread_time() - start


def gestures(seat):
    """Each frame's events: this seat drags its cards to the table, and the bots play on."""
    while True:
        view = seat.scene.controller.view
        move = view and view.public.turn == view.seat and seat.board.at_rest and casual_move(view)
        if move and move.cards:
            start = pygame.Vector2(seat.place(move.cards[0]))
            yield [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1)]
            for step in range(1, DRAG_FRAMES + 1):
                at = start.lerp(seat.middle, step / DRAG_FRAMES)
                yield [pygame.Event(pygame.MOUSEMOTION, pos=at, buttons=(1, 0, 0))]
            yield [pygame.Event(pygame.MOUSEBUTTONUP, pos=at, button=1)]
        elif move:
            seat.scene.controller.make(move)
        elif seat.scene.ended:
            seat.session.start()
        yield []


def real_frames(driver, arcade):
    """Only frames in which something was drawn count; each has its input and its updates."""
    seat = sit(driver, seed=7, seats=8, rules=Rules(deck=52), pace=0.4, arcade=arcade)
    for events in gestures(seat):
        driver.lan.advance(FRAME)
        start = time.thread_time()
        if driver.app.step(FRAME, events):
            yield time.thread_time() - start


def summary(seconds):
    cuts = statistics.quantiles(seconds, n=100)
    return {"median": cuts[49] * 1000, "p99": cuts[98] * 1000, "worst": max(seconds) * 1000}


@pytest.mark.parametrize(
    ("size", "arcade"),
    [((1920, 1080), 0), ((1920, 1080), 20), ((3840, 2160), 0)],
    ids=["1080p", "1080p arcade", "4K"],
)
def test_frames(size, arcade, tmp_path, capsys):
    driver = Driver(tmp_path, size)
    frames = real_frames(driver, arcade)
    ours = summary([next(frames) for _ in range(FRAMES)])
    naive = summary(list(naive_frames(driver.app)))["median"]
    driver.close()
    with capsys.disabled():
        figures = ", ".join(f"{name} {ms:.2f} ms ({ms / naive:.1%})" for name, ms in ours.items())
        print(f"\nframes at {size}, arcade {bool(arcade)}: naive {naive:.1f} ms; {figures}")


@pytest.mark.skipif(sys.platform != "linux", reason="reads peak memory as Linux reports it")
def test_memory_through_a_hundred_games(tmp_path, capsys):
    command = [sys.executable, "-c", EVENING, tmp_path]
    printed = subprocess.run(command, cwd=ROOT.parent, capture_output=True, text=True, check=True)
    early, late = printed.stdout.split()[-2:]
    with capsys.disabled():
        print(f"\npeak memory at 1080p, 8 seats: {early} MiB after 10 games, {late} after 100")
