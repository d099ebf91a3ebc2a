"""A run in the window, with a mouse or with nothing but a gamepad."""

import pygame
import pytest

from engine.arcade.feats import Feat
from game.art.music import Backing
from game.scenes.arcade.demonstration import GAME_SECONDS, TOP_TEN_SECONDS, Demonstration
from game.scenes.start.menu import Menu
from game.store import archive
from game.store.arcade_book import ArcadeBook
from game.store.journey import Journey
from tests.game import screens
from tests.game.screens import settle


def stored():
    return Journey(ArcadeBook(), is_daily=False)


def test_a_won_stage_is_banked_recorded_and_honoured(driver):
    screens.stage_tally(driver, 2)
    assert (stored().run.stage, stored().run.score > 0) == (1, True)
    assert {Feat.FIRST_WIN} <= set(ArcadeBook().honours.feats)
    assert all(archive.load(path).about.marks == ("arcade",) for path in archive.folder().iterdir())


def test_leaving_a_stage_keeps_its_cards_and_there_is_no_help(driver):
    screens.stage(driver, 2)
    view = driver.app.go.sitting.session.view
    assert [each.words for each in driver.app.scene.aids.actions()] == ["Last moves"]
    driver.app.go.sitting.give_up()
    driver.app.go.stage(stored())
    settle(driver)
    assert driver.app.go.sitting.session.view == view


def test_a_lost_run_enters_the_top_ten(driver):
    screens.run_over(driver, 2)
    assert stored().entry.score == stored().run.score > 0


def test_a_gamepad_alone_goes_from_the_menu_through_a_whole_stage(driver):
    screens.menu(driver, 2)
    for _ in range(3):
        driver.pad("a")
        settle(driver, 1)
    session = driver.app.go.sitting.session
    for _ in range(400):
        if session.public.durak is not None:
            break
        if not driver.app.overlays:
            driver.pad("→", "a", "a", "x", "y")
        settle(driver, 1)
    assert any(seat == 0 and move.cards for seat, move in session.public.log)
    assert stored().run.deals + stored().run.stage == 1


def test_a_gamepad_types_a_name(driver):
    screens.pad_keyboard(driver, 2)
    assert len(driver.app.settings.name) == len("Anna") + 2


def test_a_held_stick_repeats_until_its_gamepad_is_unplugged(driver):
    gamepads = driver.app._gamepads
    axis = {"axis": pygame.CONTROLLER_AXIS_LEFTX, "value": 30_000, "instance_id": 0}

    def presses(*events):
        return [each.pad for each in gamepads.presses(list(events), 0.5)][::2]

    assert presses(pygame.Event(pygame.CONTROLLERAXISMOTION, axis)) == presses() == ["pad →"]
    assert presses(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)) == []


def test_a_menu_left_alone_plays_one_demonstration_and_then_rests(driver):
    screens.menu(driver, 2)
    settle(driver, 61)
    assert isinstance(driver.app.scene, Demonstration)
    settle(driver, GAME_SECONDS + TOP_TEN_SECONDS + 1)
    assert isinstance(driver.app.scene, Menu)
    settle(driver, 70)
    assert isinstance(driver.app.scene, Menu)


def test_the_music_tightens_as_the_talon_runs_out(driver):
    sitting = screens.solo_game(driver, 2)
    screens.play_until(driver, sitting, screens.defending)
    assert driver.app.scene.backing == Backing("table", 0)
    screens.play_until(driver, sitting, lambda view: not view.public.talon)
    assert driver.app.scene.backing == Backing("table", pytest.approx(1))
