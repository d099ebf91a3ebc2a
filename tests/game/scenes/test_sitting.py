"""Hosting, joining and what befalls a connection, through the real scenes on a virtual network."""

import pygame
import pytest

from engine.bots.casual import casual_move
from engine.rules import PRESETS, Rules
from game.present import wording
from game.scenes.play.table import TableScene
from game.scenes.setup.lobby import Lobby
from game.scenes.start.join import JoinScene
from game.scenes.start.menu import Menu
from game.store import archive
from game.ui.i18n import _
from net.client.events import Chat, Closed
from net.protocol.reasons import Cause
from net.protocol.table import Stage
from tests.game import screens
from tests.game.screens import GUESTS, guest, remote_table, settle, table_of


@pytest.fixture
def window(driver):
    screens.menu(driver, 0)
    return driver


def press(window, *buttons):
    for words in buttons:
        window.press(words)
        settle(window)


def table(window):
    return window.app.layers[0].session.state.table


def click_first_row(window):
    rows = next(each for each in window.widgets if hasattr(each, "row_rect"))
    window.click(rows.row_rect(0).center)
    settle(window)


def host_a_game(window):
    press(window, "Host")
    launcher, friend = guest(window, GUESTS[0])
    press(window, "Deal, with bots")
    return launcher, friend


def test_a_game_against_bots_is_two_clicks_away_and_can_be_left_and_resumed(window):
    press(window, "Play against bots", "Deal")
    assert isinstance(window.app.scene, TableScene)
    hand = window.app.layers[0].session.view.hand
    press(window, "Menu", "Leave the table", "Keep and leave")
    assert isinstance(window.app.scene, Menu)
    press(window, "Resume the game")
    assert window.app.layers[0].session.view.hand == hand
    press(window, "Menu", "Leave the table", "Give it up")
    assert "Resume the game" not in window.words


def test_unfinished_games_are_deleted_by_the_bin_or_the_key_but_only_on_confirming(driver):
    screens.saved_games(driver, 2)
    saved = driver.app.launcher.saved
    settle(driver)
    row = next(each for each in driver.widgets if hasattr(each, "row_rect")).row_rect(1)
    for answer, left in ("Cancel", saved()), ("Delete", saved()[:1]):
        driver.click(row.move(-30, 0).midright)
        press(driver, answer)
        assert saved() == left
    driver.key(pygame.K_DELETE)
    press(driver, "Delete")
    assert (saved(), driver.app.overlays) == ([], [])
    assert "Resume the game" not in driver.words


def test_a_game_that_is_not_kept_is_left_with_no_offer_to_keep_it(window):
    press(window, "Learn to play", *["I see"] * 3, "Menu", "Leave the table")
    assert (type(window.app.scene), window.app.overlays) == (Menu, [])


def test_a_nearby_table_is_joined_with_one_click_and_the_search_stops(window):
    _launcher, host = remote_table(window, table_of(2, name="Dacha"))
    press(window, "Join")
    browser = window.app.scene.browser
    click_first_row(window)
    assert isinstance(window.app.scene, Lobby)
    assert not browser.is_open
    host.start()
    settle(window)
    assert isinstance(window.app.scene, TableScene)


def test_an_impatient_second_click_takes_no_second_seat(window):
    _launcher, host = remote_table(window, table_of(4))
    press(window, "Join")
    row = next(each for each in window.widgets if hasattr(each, "row_rect")).row_rect(0)
    window.click(row.center)
    window.click(row.center)
    settle(window)
    host.poll()
    assert len(host.state.table.players) == 2


def test_a_wrong_password_is_asked_for_again(window):
    remote_table(window, table_of(2), password="samovar")
    press(window, "Join")
    click_first_row(window)
    window.type("teapot")
    press(window, "OK")
    assert "That password is wrong." in window.words
    window.type("samovar")
    press(window, "OK")
    settle(window, 3)
    assert isinstance(window.app.scene, Lobby)


def test_an_address_with_no_table_is_explained_and_stays_in_its_field(window):
    window.lan.launcher()
    press(window, "Join")
    window.type("10.0.0.2")
    window.key(pygame.K_RETURN)
    settle(window, 2)
    assert wording.cause(_, Cause.NO_TABLE) in window.words
    press(window, "Close")
    assert isinstance(window.app.scene, JoinScene)
    assert window.app.scene.address == "10.0.0.2"


def test_the_host_adds_a_bot_changes_the_rules_and_removes_a_guest(window):
    press(window, "Host")
    _launcher, friend = guest(window, GUESTS[0])
    assert "10.0.0.1:23636" in window.words
    press(window, "Free seat", "Classic", "Teams", "OK")
    friend.poll()
    assert friend.state.table.settings.rules == PRESETS["teams"]
    assert [player.is_bot for player in friend.state.table.players] == [False, False, True]
    press(window, GUESTS[0].name, "Remove from the table", "Remove")
    assert Closed(Cause.REMOVED) in friend.poll()


def test_a_guest_waits_on_the_result_and_is_told_when_the_next_game_has_new_rules(
    window, monkeypatch
):
    toasts = []
    monkeypatch.setattr(window.app, "toast", lambda words, alarm=False: toasts.append(words))
    _launcher, host = remote_table(window, table_of(2))
    press(window, "Join")
    click_first_row(window)
    host.start()
    settle(window)
    finish_game(window, host, window.app.scene.sitting)
    window.app.scene.board.skip()
    settle(window, 5)
    press(window, "Play again")
    assert not window.find("Waiting…").enabled
    host.configure(table_of(2, PRESETS["swift"]))
    host.start()
    settle(window)
    assert toasts == ["The rules have changed: Swift. Press R to read them."]


def test_house_rules_are_saved_under_a_name_and_chosen_again(window):
    press(window, "Play against bots", "Classic", "Swift", "Save these rules…")
    window.type("Дача")
    press(window, "OK", "Classic")
    click_first_row(window)
    press(window, "OK")
    assert window.app.settings.solo_table.rules == PRESETS["swift"]
    assert "Дача" in window.words


def test_options_that_outgrow_their_tab_get_another(window, monkeypatch):
    monkeypatch.setattr("game.scenes.setup.rules_editor._OPTIONS_A_TAB", 11)
    press(window, "Play against bots", "Classic")
    for key in pygame.K_UP, pygame.K_RIGHT, pygame.K_RIGHT:
        window.key(key)
    press(window, "Swapping the lowest trump")
    assert window.app.settings.solo_table.rules.swap


def test_chat_goes_both_ways_until_a_player_is_muted(window):
    press(window, "Host")
    _launcher, friend = guest(window, GUESTS[0])
    window.send(pygame.KEYDOWN, key=pygame.K_c, mod=0)
    window.type("c")
    window.send(pygame.KEYUP, key=pygame.K_c, mod=0)
    window.type("Привет")
    window.key(pygame.K_RETURN)
    friend.say("Hello")
    settle(window)
    assert "Привет" in [event.text for event in friend.poll() if isinstance(event, Chat)]
    window.key(pygame.K_ESCAPE)
    press(window, GUESTS[0].name, "Mute their chat", "Close")
    friend.say("Durak!")
    settle(window)
    assert {chat.text for chat in window.app.scene.sitting.chat} == {"Привет", "Hello"}


def test_the_host_sees_who_is_away_and_lets_a_bot_play(window):
    launcher, _friend = host_a_game(window)
    window.lan.cut(launcher)
    settle(window, 6)
    press(window, "Let a bot play")
    assert table(window).players[1].stand_in
    assert "Let a bot play" not in window.words


def test_a_latecomer_is_given_a_bots_seat(window):
    host_a_game(window)
    _launcher, latecomer = guest(window, GUESTS[1])
    press(window, "Give a seat")
    latecomer.poll()
    assert latecomer.view.hand


def test_a_pause_is_one_key_and_the_keyboard_ends_it(window):
    host_a_game(window)
    window.key(pygame.K_p)
    settle(window)
    assert "Anna has paused the game" in window.words
    window.key(pygame.K_p)
    settle(window)
    assert not table(window).pause


def test_a_guest_plays_on_when_the_host_has_gone(window):
    launcher, host = screens.lobby_guest(window, 4)
    host.start()
    settle(window)
    window.lan.kill(launcher)
    settle(window, 2)
    assert "The connection is lost. Reconnecting…" in window.words
    settle(window, 16)
    press(window, "Play on")
    settle(window, 5)
    assert window.app.layers[0].session.state.is_host
    assert table(window).stage is Stage.PLAYING


def test_a_closed_table_returns_its_guests_to_the_menu_with_a_word(window):
    _launcher, host = screens.lobby_guest(window, 4)
    window.key(pygame.K_r)
    host.leave()
    settle(window)
    assert (type(window.app.scene), window.app.layers) == (Menu, [])
    assert wording.cause(_, Cause.TABLE_CLOSED) in window.words


def finish_game(window, host, sitting):
    for player in (host, sitting.session) * 300:
        window.lan.advance(0.05)
        host.poll()
        sitting.poll()
        if player.state.table.namer is not None:
            player.name_trump(0)
        elif player.view and player.view.legal() and player.view.public.turn == player.view.seat:
            player.play(casual_move(player.view))


@pytest.mark.parametrize("is_away", [False, True], ids=["log open", "away at the end"])
def test_a_guests_last_game_keeps_its_own_players_when_the_table_shrinks(window, is_away):
    _launcher, host = remote_table(window, table_of(5, pace=0, away_wait=1))
    press(window, "Join")
    click_first_row(window)
    host.start()
    settle(window)
    sitting = window.app.scene.sitting
    window.key(pygame.K_l)
    if is_away:
        window.lan.cut(window.app.launcher)
    finish_game(window, host, sitting)
    host.configure(table_of(2, Rules(named_trump=True), pace=0))
    window.lan.mend(window.app.launcher)
    settle(window, 5)
    assert len(window.app.scene.board.dressing.sitters) == 5
    assert "Play again" in window.words
    host.start()
    settle(window)
    assert len(window.app.scene.board.dressing.sitters) == 2


def test_a_new_name_reaches_the_table_when_the_settings_close(window):
    _launcher, friend = host_a_game(window)
    press(window, "Menu", "Settings")
    window.click(
        next(each for each in window.widgets if hasattr(each, "caret")).rect.move(-5, 0).midright
    )
    window.type(" K")
    press(window, "Close")
    friend.poll()
    assert friend.state.table.seats[0].name == "Anna K"


def test_a_resumed_table_keeps_its_password_until_the_host_changes_it(window):
    window.app.go.host(table_of(2, pace=0), password="samovar")
    settle(window)
    press(window, "Deal, with bots")
    screens.play_until(window, window.app.scene.sitting, lambda view: False)
    settle(window, 4)
    press(window, "Menu", "Leave the table", "Keep and leave", "Close", "Resume the game")
    press(window, "Table settings", "OK")
    assert (table(window).games, table(window).padlock is None) == (1, False)
    press(window, "Table settings", "Change or remove it", "OK")
    assert table(window).padlock is None


@pytest.mark.parametrize("way", ["at the table", "by the bin"])
def test_a_game_that_is_given_up_counts_as_lost(window, way):
    sitting = screens.solo_game(window, 2)
    screens.play_until(window, sitting, screens.defending)
    if way == "at the table":
        press(window, "Menu", "Leave the table", "Give it up")
    else:
        sitting.close()
        window.app.go.saves(lambda: None)
        window.key(pygame.K_DELETE)
        press(window, "Delete")
    [path] = archive.folder().iterdir()
    about = archive.load(path).about
    assert (about.durak, about.gave_up, about.marks) == ((0,), True, ())
    assert window.app.launcher.saved() == []


def test_a_newcomer_is_asked_once_who_they_are_before_meeting_others(driver):
    driver.app.go.menu()
    press(driver, "Host")
    driver.key(pygame.K_RETURN)
    assert not driver.app.layers
    driver.type("Olga")
    press(driver, "That is me")
    assert (table(driver).settings.name, table(driver).players[0].name) == ("Olga's table", "Olga")
    press(driver, "Leave", "Join")
    assert not driver.app.overlays


def test_the_host_changes_a_setting_in_mid_game_and_abandons_the_game(driver):
    screens.hosted_game(driver, 2)
    press(driver, "Menu")
    assert "To join, type 10.0.0.1:23636" in driver.words
    press(driver, "Table settings", "Allow hints", "OK")
    assert (table(driver).settings.hints, type(driver.app.scene)) == (True, TableScene)
    press(driver, "Menu", "Abandon this game", "Abandon it")
    assert (type(driver.app.scene), len(table(driver).players)) == (Lobby, 2)


def test_a_departed_guest_is_on_the_scoreboard_but_not_on_the_next_games_bot(driver):
    [(_launcher, friend)] = screens.hosted_game(driver, 2)
    sitting = driver.app.go.sitting
    friend.leave()
    screens.play_until(driver, sitting, lambda view: False)
    settle(driver, 4)
    press(driver, "Play again")
    assert "Наташа" not in [each.name for each in driver.app.scene.board.dressing.sitters]
    sitting.give_up()
    assert {row.name for row in driver.app.overlays[-1].rows} == {"Anna", "Наташа"}
