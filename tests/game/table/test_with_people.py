"""The window at a table with another person."""

from random import Random

import pygame
import pytest

from engine.bots.casual import casual_move
from engine.moves import DONE
from game.present.hesitation import Hesitation
from game.store.settings import Preferences
from net.protocol.table import Profile, Settings
from tests.game.seat import QUICK_FRAME, Seat


@pytest.fixture
def duel(driver):
    """The window hosts a guest, and has just been covered with nothing left to throw in."""

    def begin(throw_in_clock=0, auto_done=False):
        driver.app.settings.auto_done = auto_done
        driver.app.go.menu()
        driver.app.go.host(Settings(seats=2, throw_in_clock=throw_in_clock))
        driver.wait(0.4, QUICK_FRAME)
        address = driver.app.scene.sitting.session.state.addresses[0]
        guest = driver.lan.launcher().join(Profile("Guest"), address)
        driver.wait(0.4, QUICK_FRAME)
        driver.app.scene.sitting.session.start()
        driver.wait(0.4, QUICK_FRAME)
        seat = Seat(driver)

        def has_nothing_to_add():
            guest.poll()
            if guest.view.public.turn == guest.view.seat:
                guest.play(casual_move(guest.view))
            view = seat.scene.controller.view
            return view and seat.board.caught_up and view.legal() == [DONE]

        seat.play_on(until=has_nothing_to_add)
        seat.guest = guest
        return seat, len(seat.log)

    return begin


def test_a_player_can_keep_done_for_themselves(driver, duel):
    seat, moves = duel(throw_in_clock=0)
    driver.wait(20, QUICK_FRAME)
    assert len(seat.log) == moves
    driver.press("Done")
    driver.wait(0.4, QUICK_FRAME)
    assert seat.log[moves:] == ["done"]


def test_done_for_this_bout_says_it_and_ends_with_the_bout(driver, duel):
    seat, moves = duel(throw_in_clock=0)
    driver.press("Done for this bout")
    driver.wait(1, QUICK_FRAME)
    assert seat.log[moves:] == ["done"]
    assert not seat.scene.controller.done_for_bout


def test_the_throw_in_clock_shows_and_says_done_for_whoever_is_silent(driver, duel):
    seat, moves = duel(throw_in_clock=5)
    assert list(seat.board.dressing.clocks) == [0]
    driver.wait(6, QUICK_FRAME)
    assert seat.log[moves:] == ["done"]


def test_with_nothing_to_add_done_is_said_after_one_of_the_players_own_pauses(driver, duel):
    seat, moves = duel(auto_done=True)
    assert Preferences().auto_done
    assert not seat.scene.controller.must_decide
    driver.wait(0.4, QUICK_FRAME)
    assert seat.log[moves:] == []
    driver.wait(7, QUICK_FRAME)
    assert seat.log[moves:] == ["done"]


def test_pauses_come_to_resemble_the_players_own_with_the_odd_long_one():
    hesitation = Hesitation(Random(1))
    for seconds in [0.5] * 9 + [7]:
        hesitation.note(seconds)
    pauses = [hesitation.draw() for _ in range(1000)]
    assert all(0.4 < pause < 0.6 or 5.9 < pause < 8.1 for pause in pauses)
    assert 70 < sum(pause > 1 for pause in pauses) < 130
    assert len(set(pauses)) == len(pauses)


def test_the_chat_leaves_done_in_reach(driver, duel):
    seat, moves = duel()
    done, take = (driver.find(words).rect for words in ("Done", "Take"))
    driver.key(pygame.K_c)
    driver.wait(0.4, QUICK_FRAME)
    [chat] = driver.app.overlays
    assert chat.areas()[0].collidelist([done, take]) < 0
    driver.click(done.center)
    driver.wait(0.4, QUICK_FRAME)
    assert (seat.log[moves:], driver.app.overlays) == (["done"], [chat])


def test_an_idle_player_is_nudged_and_any_touch_takes_the_cards_back(driver, duel):
    seat, _moves = duel()
    driver.wait(26, 0.25)
    assert "The others are waiting for you." in driver.words
    driver.wait(20, 0.25)
    seat.guest.stand_in(0)
    driver.wait(0.5, 0.25)
    assert "A bot is playing your cards." in driver.words
    driver.click((5, 300))
    driver.wait(0.5, 0.25)
    assert not seat.session.state.me.stand_in


def test_a_move_is_taken_back_once_the_other_agrees(driver, duel):
    seat, moves = duel()
    driver.key(pygame.K_u)
    driver.wait(0.4, QUICK_FRAME)
    seat.guest.poll()
    seat.guest.vote(seat.guest.state.table.takeback.moves, agrees=True)
    assert seat.has_no_stuck_card()
    assert len(seat.log) == moves - 2
