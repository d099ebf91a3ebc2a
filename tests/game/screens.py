"""Every screen of the game, each as the steps that bring a fresh window to it.

The gallery, the monkey and the test that no words are cut off all go through this list.
"""

import pygame

from engine.evening import Customs
from engine.rules import PRESETS, Rules
from game.i18n import _
from game.scenes import doors, join, seating
from game.scenes.menu import Menu
from game.settings import House
from net.reasons import Emote
from net.table import Profile, Settings

SCREENS = {}
GUESTS = (Profile("Наташа", 9), Profile("Zoé", 5), Profile("Grandpa Joe", 3))
HOUSE = House(Rules(transfer="show", swap=True, first_bout_five=True), Customs("durak", "right"))


def screen(stage):
    SCREENS[stage.__name__.replace("_", "-")] = stage
    return stage


def settle(driver, seconds=0.5):
    driver.wait(seconds, frame=0.25)


def table_of(seats, rules=PRESETS["classic"], **more):
    return seating.with_rules(Settings(seats=seats, **more), rules)


def guest(driver, profile, watch=False):
    """Another computer, which joins the window's table."""
    launcher = driver.lan.launcher()
    connection = launcher.join(profile, "10.0.0.1", watch=watch)
    settle(driver)
    connection.poll()
    return launcher, connection


def remote_table(driver, settings, bots=0, password=""):
    """Another computer, which hosts."""
    launcher = driver.lan.launcher()
    connection = launcher.host(Profile("Boris", 4), settings, bots, password)
    driver.lan.advance(0.1)
    connection.poll()
    return launcher, connection


@screen
def menu(driver, seats):
    driver.app.settings.name = "Anna"
    driver.app.push(Menu(driver.app))
    settle(driver, 1)


@screen
def saved_games(driver, seats):
    for start in (driver.app.launcher.solo, driver.app.launcher.host):
        connection = start(GUESTS[0], table_of(seats, name="Дача"))
        connection.start()
        driver.lan.advance(0.1)
        connection.close()
    menu(driver, seats)
    driver.press(_("Resume the game"))


@screen
def settings(driver, seats):
    menu(driver, seats)
    driver.press(_("Settings"))


@screen
def solo_set_up(driver, seats):
    menu(driver, seats)
    driver.app.settings.solo_table = table_of(seats)
    driver.press(_("Play against bots"))


@screen
def rule_presets(driver, seats):
    driver.app.settings.houses["Dacha"] = HOUSE
    solo_set_up(driver, seats)
    driver.press(_("Classic"))


@screen
def rule_options(driver, seats):
    rule_presets(driver, seats)
    driver.key(pygame.K_UP)
    driver.key(pygame.K_RIGHT)


@screen
def rule_customs(driver, seats):
    rule_options(driver, seats)
    driver.key(pygame.K_RIGHT)


@screen
def join_nothing_nearby(driver, seats):
    menu(driver, seats)
    driver.press(_("Join"))
    settle(driver, 2.5)


@screen
def join_list(driver, seats):
    remote_table(driver, table_of(seats, name="Friday at Boris's"), bots=seats // 2 - 1)
    remote_table(driver, table_of(6, PRESETS["teams"], name="Дача"), bots=2, password="samovar")
    remote_table(driver, table_of(3, HOUSE.rules, name="Chez Zoé"))[1].start()
    menu(driver, seats)
    driver.press(_("Join"))


@screen
def password(driver, seats):
    join_list(driver, seats)
    settle(driver)
    join.join(driver.app, driver.app.scene.tables[-1])
    driver.type("tea")


@screen
def nobody_answers(driver, seats):
    menu(driver, seats)
    join.join(driver.app, "10.0.0.99")
    settle(driver, 13)


@screen
def lobby_host(driver, seats):
    menu(driver, seats)
    doors.host(driver.app, table_of(seats), bots=max(0, seats - 5))
    settle(driver)
    return [guest(driver, profile) for profile in GUESTS[: seats - 1]]


@screen
def lobby_guest(driver, seats):
    menu(driver, seats)
    rules = PRESETS["teams"] if seats > 2 else HOUSE.rules
    settings = table_of(seats, rules, name="Friday at Boris's", hints=True, turn_clock=30)
    host = remote_table(driver, settings, bots=max(0, seats - 3))
    join.join(driver.app, "10.0.0.2")
    settle(driver)
    return host


@screen
def table_settings(driver, seats):
    lobby_host(driver, seats)
    driver.press(_("Table settings"))


@screen
def player(driver, seats):
    lobby_host(driver, seats)
    driver.press(GUESTS[0].name)


@screen
def chat(driver, seats):
    (_launcher, friend), *_others = lobby_host(driver, seats)
    friend.emote(Emote.HELLO)
    friend.say("Чур, я не дурак! В прошлый раз мне весь вечер шли одни шестёрки.")
    driver.key(pygame.K_c)
    driver.type("We shall see")
    driver.key(pygame.K_RETURN)


@screen
def rules_sheet(driver, seats):
    lobby_guest(driver, seats)
    driver.key(pygame.K_r)
