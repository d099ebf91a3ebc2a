"""Remakes the README's pictures from the real scenes: `python -m tests.showcase`. Needs Pillow."""

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from assets import ROOT
from engine.bots.casual import casual_move
from tests.game import screens
from tests.game.driver import Driver
from tests.game.seat import sit, target_of
from tests.notation import record

PICTURES = ROOT.parent / "docs" / "pictures"
FILM_FRAME = 0.05
DRAG_FRAMES = 11


def picture(driver):
    surface = driver.app.screen.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def a_bout(driver):
    """Each frame of one defence in an arcade game, with the cards dragged as a hand would."""
    screens.menu(driver, 4)
    hands = "9D JS QD KC 8H AH", "TC QC KS AD 9H KH", "7C JC QS AC TH QH", "7S 7D JD KD AS JH"
    charms = [["kokoshnik", "lapti", "mirror"], [], ["shield"], ["magpie"]]
    talon = "6S 8S 6D 9C 8C TS 6C 8D 6H TD 9S 7H"
    deal = record(*hands, talon=talon, lead=3, rules={"charms": charms})
    seat = sit(driver, deal, pace=0.7)

    def film(frames):
        for _ in range(frames):
            driver.wait(FILM_FRAME, FILM_FRAME)
            yield picture(driver)

    while not (seat.board.picture.bout and seat.board.at_rest):
        view = seat.scene.controller.view
        if view and view.public.turn == 0 and seat.board.at_rest:
            move = casual_move(view)
            start = pygame.Vector2(seat.place(move.cards[0]))
            driver.move(start)
            yield from film(7)
            driver.down(start)
            for step in range(1, DRAG_FRAMES + 1):
                progress = pygame.math.smoothstep(0, 1, step / DRAG_FRAMES)
                at = start.lerp(seat.spot(target_of(move)), progress)
                driver.move(at, (1, 0, 0))
                yield from film(1)
            driver.up(at)
        yield from film(2)
    yield from film(20)


def in_a_window(size, show):
    with tempfile.TemporaryDirectory() as home:
        os.environ["DURAK_HOME"] = home
        driver = Driver(Path(home), size)
        try:
            return show(driver)
        finally:
            driver.close()


def still(screen, seats):
    def show(driver):
        screens.SCREENS[screen](driver, seats)
        screens.settle(driver, 1)
        return picture(driver)

    return in_a_window((1422, 800), show)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    for name, seats in ("road-at-a-fork", 2), ("review", 2):
        still(name, seats).save(PICTURES / f"{name}.jpg", quality=85)
    frames = in_a_window((1066, 600), lambda driver: list(a_bout(driver)))
    frames[0].save(
        PICTURES / "bout.webp",
        save_all=True,
        append_images=frames[1:],
        duration=round(FILM_FRAME * 1000),
        quality=50,
        kmax=0,  # no key frames, so only what moves is stored
    )
