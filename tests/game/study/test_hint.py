import pygame
import pytest

from engine.moves import TAKE, Kind, attack, cover, transfer
from engine.study.hints import Hint, Reason, hint
from game.present import study_words as words
from game.present.language import LANGUAGES
from game.present.tableau import Cue
from game.ui import text
from game.ui.i18n import _
from net.protocol.table import Profile, Settings
from tests.game.seat import Seat, sit
from tests.game.study.games import wait_until
from tests.notation import record, replayed

TALON = "9C 9D 6H"


def test_h_marks_masters_move_until_a_move_is_made(driver):
    seat = sit(driver, record("7S 8C KH", "6D TS JS", talon=TALON))
    expected = hint(seat.session.view)
    driver.key(pygame.K_h)
    assert seat.prompt == "Thinking…"
    wait_until(driver, lambda: seat.board.dressing.advice)
    assert seat.board.dressing.advice == expected.move
    assert seat.prompt == words.hint_line(_, expected)
    assert seat.session.state.me.helped
    seat.make(expected.move)
    driver.wait(0.1)
    assert seat.board.dressing.advice is None


def test_a_hint_to_take_marks_the_button_and_says_why(driver, quick_thinking):
    attacked = replayed(record("7S 8C KH", "6D JC TC", talon=TALON), "attack 7S")
    seat = sit(driver, attacked, seat=1)
    driver.key(pygame.K_h)
    driver.wait(0.1)
    assert seat.board.dressing.advice == TAKE
    assert seat.prompt == "Take the cards: you cannot cover the whole attack"
    assert [each.words for each in seat.scene.buttons._moves if each.advised] == ["Take"]


@pytest.mark.parametrize("allowed", [False, True])
def test_on_a_lan_the_host_allows_hints_and_everyone_sees_who_has_one(
    driver, quick_thinking, allowed
):
    driver.app.go.menu()
    driver.app.go.host(Settings(seats=2, hints=allowed))
    driver.wait(0.25, 0.25)
    guest = driver.lan.launcher().join(Profile("Boris"), "10.0.0.1")
    driver.wait(0.5, 0.25)
    driver.app.layers[0].session.start()
    driver.wait(0.5, 0.25)
    seat = Seat(driver)
    guest.poll()
    if guest.public.turn == guest.view.seat:
        guest.play(guest.view.legal()[0])
        driver.wait(0.25, 0.25)
    seat.board.skip()
    driver.wait(0.25, 0.25)
    driver.key(pygame.K_h)
    driver.wait(0.25, 0.25)
    guest.poll()
    assert (seat.scene.aids.hint is not None) == allowed
    assert [player.helped for player in guest.state.table.players] == [allowed, False]


def test_every_reason_and_every_kind_of_move_has_words():
    assert set(words.REASONS) == set(Reason)
    assert set(words._ADVICE) == set(words._INSTEAD) == set(Kind)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_hint_fits_the_line_above_the_hand(driver, monkeypatch, language):
    monkeypatch.setattr(text, "shorten", lambda line, *rest: pytest.fail(f"cut off: {line}"))
    seat = sit(driver)
    seat.board.skip()
    _.speak(language)
    for reason in Reason:
        for move in (attack(0), cover(0, 4), transfer(0), TAKE):
            seat.board.dress(cue=Cue(words.hint_line(_, Hint(move, reason))))
            seat.board.draw(driver.app.screen.surface, 0)
