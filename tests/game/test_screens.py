"""What must hold on every screen: it can be read, and it survives a monkey."""

import random

import pygame
import pytest

from game.present.language import LANGUAGES
from game.scenes.play.table import TableScene
from game.ui import text
from net.session.state import Status
from tests.game import screens
from tests.game.screens import SCREENS
from tests.game.seat import Seat

MONKEY_SIZES = ((960, 600), (1001, 777), (1280, 600))
MONKEY_KEYS = (
    *range(pygame.K_a, pygame.K_z + 1),
    *range(pygame.K_0, pygame.K_9 + 1),
    *[pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB] * 4,
    *[pygame.K_RETURN, pygame.K_SPACE] * 5,
    *[pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME, pygame.K_END],
    *[pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_F1, 1084, 0],
)
MONKEY_TEXT = (
    "a",
    "Яга",
    " ",
    "\0",
    "\u200b",
    "{name}",
    "%s",
    "é\u0301",
    "🂡",
    "10.0.0.2",
    "W" * 50,
)


@pytest.fixture
def cut_off(monkeypatch):
    """The lines that have lost their ends since the test began."""
    lines, shorten = set(), text.shorten

    def spy(words, *rest):
        lines.add(words)
        return shorten(words, *rest)

    monkeypatch.setattr(text, "shorten", spy)
    return lines


@pytest.mark.parametrize("name", SCREENS)
def test_words_fit_and_a_monkey_breaks_nothing(driver, cut_off, request, name):
    SCREENS[name](driver, 8)
    screens.settle(driver)
    for language in LANGUAGES:
        driver.app.settings.language = language
        driver.app.apply_settings()
        driver.app.step(0)
    assert not cut_off
    acts = request.config.getoption("monkey")
    monkey(driver, random.Random(f"{name} {acts}"), acts)


def monkey(driver, rng, acts):
    """It often aims at a card or a control, or it would seldom get past the first screen."""
    app = driver.app

    def somewhere():
        controls = [each for each in driver.widgets if each.interactive]
        if isinstance(app.scene, TableScene) and app.scene.board.hand and rng.random() < 0.5:
            return tuple(map(round, app.scene.board.sprites[rng.choice(app.scene.board.hand)].at))
        if controls and rng.random() < 0.5:
            return rng.choice(controls).rect.center
        return rng.randrange(-20, app.size[0] + 20), rng.randrange(-20, app.size[1] + 20)

    def drag():
        driver.down(somewhere())
        driver.move(somewhere(), buttons=(1, 0, 0))
        if rng.random() < 0.3:
            act()
        driver.up(somewhere())

    def lose_focus():
        driver.down(somewhere())
        driver.send(pygame.WINDOWFOCUSLOST)

    habits = {
        lambda: driver.click(somewhere()): 30,
        lambda: driver.key(
            rng.choice(MONKEY_KEYS), rng.choice((0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL))
        ): 30,
        drag: 15,
        lambda: driver.wait(rng.choice((0.05, 0.25, 0.5)), frame=0.25): 15,
        lambda: driver.type(rng.choice(MONKEY_TEXT)): 5,
        lambda: driver.send(pygame.MOUSEWHEEL, x=0, y=rng.randint(-5, 5)): 3,
        lambda: driver.send(pygame.MOUSEBUTTONDOWN, pos=somewhere(), button=rng.randint(2, 5)): 3,
        lose_focus: 2,
        lambda: driver.stretch(rng.choice(MONKEY_SIZES)): 1,
    }

    def act():
        rng.choices(list(habits), list(habits.values()))[0]()

    for _ in range(acts):
        act()
    assert not any(each.held for each in driver.widgets)
    # A move that is on its way to a host that has gone is not stuck.
    if isinstance(app.scene, TableScene) and (table := Seat(driver)).session.view:
        assert not table.board.dressing.touch.held_at
        if table.session.state.status is Status.ONLINE:
            assert any(table.has_no_stuck_card() for _ in range(3))
