"""Done at a table with other people: never automatic, so its timing shows nothing."""

import pytest

from engine.bots.casual import casual_move
from engine.moves import DONE
from net.protocol.table import Profile, Settings
from tests.game.seat import QUICK_FRAME, Seat


@pytest.fixture
def duel(driver):
    """The window hosts a guest, and has just been covered with nothing left to throw in."""

    def begin(throw_in_clock):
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
        return seat, len(seat.log)

    return begin


def test_done_is_the_players_to_press(driver, duel):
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
