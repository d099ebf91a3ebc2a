"""Every screen of the game, each as the steps that bring a fresh window to it.

The gallery, the monkey and the test that no words are cut off all go through this list.
"""

import json
import random
from datetime import date, timedelta

import pygame

from engine.arcade.feats import Feat
from engine.arcade.run import Run
from engine.bots import choose
from engine.charms import Charm
from engine.evening import Customs
from engine.moves import TAKE, parse_move
from engine.record import read_record
from engine.rules import PRESETS, Rules
from engine.study.faults import Fault
from game.phone.phones import Phones
from game.scenes.setup import seating
from game.store import archive
from game.store.arcade_book import ArcadeBook, HighScore, Honours
from game.store.journey import Journey
from game.store.ladder import Ladder, RushScore
from game.store.puzzle_book import Progress, shipped
from game.store.report_book import Assessment, ReportBook
from game.store.settings import House
from game.ui.i18n import _
from net import GameSpec, Invitation
from net.protocol.reasons import Emote
from net.protocol.table import Profile, Settings, Stage
from tests.game.study.games import keep_many, played, wait_until
from tests.notation import record, replayed

SCREENS = {}
REVIEWED = 30  # the seed of a game in which a won endgame is thrown away
GUESTS = (Profile("Наташа", 9), Profile("Zoé", 5), Profile("Grandpa Joe", 3))
HOUSE = House(Rules(transfer="show", swap=True, first_bout_five=True), Customs("durak", "right"))
CHARMS = (Charm.MIRROR, Charm.KOKOSHNIK, Charm.HORSESHOE, Charm.BALALAIKA)


class InvitedPhones(Phones):
    """With no port, since the virtual LAN carries no web pages."""

    invitation, claim, has_been_reached = Invitation(23637, "x" * 22, "481516"), None, False
    addresses = ("192.168.100.200:23637", "10.0.0.1:23637")

    def __init__(self):
        self.renew = self.withdraw = self.close = lambda: None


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
    session = launcher.join(profile, "10.0.0.1", watch=watch)
    settle(driver)
    session.poll()
    return launcher, session


def remote_table(driver, settings, bots=0, password=""):
    """Another computer, which hosts."""
    launcher = driver.lan.launcher()
    session = launcher.host(Profile("Boris", 4), settings, bots, password)
    driver.lan.advance(0.1)
    session.poll()
    return launcher, session


def solo_game(driver, seats, rules=PRESETS["classic"], seed=1):
    if not driver.app.scenes:
        menu(driver, seats)
    settings = table_of(seats, rules, pace=0)
    sitting = driver.sit(GameSpec(settings, seed=seed))
    settle(driver, 0.25)
    return sitting


def play_until(driver, sitting, reached, taking=False):
    """Play the window's seat as a bot would, or always take; then let the table catch up."""
    session = sitting.session
    for _turn in range(2000):
        driver.lan.advance(0.05)
        sitting.poll()
        view = session.view
        if reached(view) or session.state.table.stage is Stage.LOBBY:
            break
        if view.public.turn == view.seat:
            take = taking and TAKE in view.legal()
            session.play(TAKE if take else choose("casual", view, 0, 0))
    driver.app.scene.board.skip()
    settle(driver, 1.5)


def defending(view):
    return view.public.bouts > 1 and view.public.turn == view.seat and TAKE in view.legal()


@screen
def menu(driver, seats):
    driver.app.settings.name = "Anna"
    driver.app.go.menu()
    settle(driver, 1)


@screen
def saved_games(driver, seats):
    launcher, settings = driver.app.launcher, table_of(seats, name="Дача")
    for start, what in (launcher.solo, GameSpec(settings)), (launcher.host, settings):
        session = start(GUESTS[0], what)
        session.start()
        driver.lan.advance(0.1)
        session.close()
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
    driver.app.go.join(driver.app.scene.tables[-1])
    driver.type("tea")


@screen
def nobody_answers(driver, seats):
    menu(driver, seats)
    driver.app.go.join("10.0.0.99")
    settle(driver, 13)


@screen
def lobby_host(driver, seats):
    menu(driver, seats)
    driver.app.go.host(table_of(seats), bots=max(0, seats - 5))
    settle(driver)
    return [guest(driver, profile) for profile in GUESTS[: seats - 1]]


@screen
def lobby_guest(driver, seats):
    menu(driver, seats)
    rules = PRESETS["teams"] if seats > 2 else HOUSE.rules
    settings = table_of(seats, rules, name="Friday at Boris's", hints=True, turn_clock=30)
    host = remote_table(driver, settings, bots=max(0, seats - 3))
    driver.app.go.join("10.0.0.2")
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


@screen
def dealing(driver, seats):
    solo_game(driver, seats)


@screen
def naming_trumps(driver, seats):
    for seed in range(60):
        sitting = solo_game(driver, seats, Rules(named_trump=True), seed)
        if sitting.session.state.table.namer == 0:
            return
        sitting.give_up()
    raise LookupError("the player never dealt")


@screen
def table(driver, seats):
    sitting = solo_game(driver, seats, PRESETS["transfer"])
    play_until(driver, sitting, defending)


@screen
def table_with_25_cards(driver, seats):
    menu(driver, seats)
    deck = [rank + suit for rank in "23456789TJQKA" for suit in "SHDC"]
    random.Random(seats).shuffle(deck)
    hands = [deck[:25], *(deck[25 + 3 * seat : 28 + 3 * seat] for seat in range(seats - 1))]
    header = {"durak": 1, "rules": {"deck": 52}, "trump": "H", "hands": hands, "lead": seats - 1}
    position = read_record(json.dumps(header).encode())
    sitting = driver.sit(GameSpec(Settings(pace=0), position=position))
    play_until(driver, sitting, lambda view: view.public.turn == 0)
    driver.key(pygame.K_k)
    driver.key(pygame.K_l)


@screen
def result(driver, seats):
    play_until(driver, solo_game(driver, seats), lambda view: False, taking=True)
    settle(driver, 4)


@screen
def lobby_between_games(driver, seats):
    result(driver, seats)
    driver.press(_("Change the table"))


@screen
def tally(driver, seats):
    lobby_between_games(driver, seats)
    driver.press(_("Tally"))


def hosted_game(driver, seats):
    guests = lobby_host(driver, seats)
    driver.key(pygame.K_RETURN)
    settle(driver)
    driver.app.scene.board.skip()
    return guests


@screen
def player_away(driver, seats):
    (launcher, _friend), *_others = hosted_game(driver, seats)
    driver.lan.cut(launcher)
    settle(driver, 6)


@screen
def latecomer(driver, seats):
    hosted_game(driver, max(seats, 5))
    guest(driver, Profile("Petrovich", 8))


@screen
def table_menu(driver, seats):
    hosted_game(driver, seats)
    driver.key(pygame.K_ESCAPE)


@screen
def leaving(driver, seats):
    table_menu(driver, seats)
    driver.press(_("Leave the table"))


@screen
def host_gone(driver, seats):
    launcher, host = lobby_guest(driver, seats)
    host.start()
    settle(driver)
    driver.lan.kill(launcher)
    settle(driver, 17)


@screen
def watching(driver, seats):
    menu(driver, seats)
    remote_table(driver, table_of(seats))[1].start()
    driver.lan.advance(15)
    driver.app.go.join("10.0.0.2", watch=True)
    settle(driver, 2)


@screen
def tutorial(driver, seats):
    menu(driver, seats)
    driver.press(_("Learn to play"))
    settle(driver, 6)


@screen
def tutorial_advice(driver, seats):
    tutorial(driver, seats)
    for _lesson in range(3):
        driver.key(pygame.K_RETURN)
        settle(driver)


@screen
def introduction(driver, seats):
    driver.app.go.menu()
    driver.press(_("Host"))
    driver.type("Маша 🐻 美玲")


@screen
def cheat_caught(driver, seats):
    menu(driver, seats)
    others = ("6S 6C", "6D 7C", "8D 8C", "JC JS", "KS KC", "AS AC")[: seats - 2]
    start = record("7S QD 7D", "9C TD 8S", *others, rules={"cheating": True, "deck": 52})
    position = replayed(start, "attack 7S", "cover 7S 9C")
    sitting = driver.sit(GameSpec(Settings(pace=30), position=position))
    settle(driver)
    sitting.session.play(parse_move("catch 9C"))
    driver.wait(2.2, frame=0.1)


@screen
def waiting_throw_in(driver, seats):
    menu(driver, seats)
    start = record("7S 9S", "8S 8C 6D", "7D 8D QC KH AH", talon="TS JS QS 6H")
    position = replayed(start, "attack 7S", "cover 7S 8S")
    driver.sit(GameSpec(Settings(pace=30), position=position, seat=2))
    settle(driver)
    driver.key(pygame.K_RIGHT)
    driver.key(pygame.K_l)


@screen
def takeback_asked(driver, seats):
    guests = [session for _launcher, session in hosted_game(driver, seats)]
    sessions = [driver.app.go.sitting.session, *guests]
    while not any(each.state.undo_to is not None for each in guests):
        for each in sessions:
            if each.view and each.public.turn == each.view.seat:
                each.play(choose("casual", each.view, 0, 0))
        settle(driver)
        for each in guests:
            each.poll()
    next(each for each in guests if each.state.undo_to is not None).undo()


@screen
def evening_over(driver, seats):
    menu(driver, seats)
    driver.app.go.host(table_of(seats, pace=0))
    settle(driver)
    driver.key(pygame.K_RETURN)
    settle(driver)
    play_until(driver, driver.app.go.sitting, lambda view: False)
    driver.app.go.sitting.close()


@screen
def invitation(driver, seats):
    lobby_host(driver, seats)
    driver.app.go.sitting.inviting.phones = InvitedPhones()
    driver.press(_("Invite phones"))


@screen
def no_phone_comes(driver, seats):
    invitation(driver, seats)
    settle(driver, 41)


@screen
def lobby_with_code(driver, seats):
    invitation(driver, seats)
    driver.key(pygame.K_RETURN)


@screen
def laptop_as_the_table(driver, seats):
    menu(driver, seats)
    driver.app.go.host(table_of(seats, pace=0))
    settle(driver)
    sitting = driver.app.go.sitting
    sitting.inviting.phones = InvitedPhones()
    sitting.session.ask_for_seat(False)
    sitting.session.start()
    while not driver.app.overlays:
        settle(driver)


@screen
def hint(driver, seats):
    table(driver, seats)
    driver.key(pygame.K_h)
    wait_until(driver, lambda: driver.app.scene.aids.hint)


@screen
def no_games(driver, seats):
    menu(driver, seats)
    driver.press(_("Games"))


@screen
def games(driver, seats):
    keep_many(12, seats)
    (archive.folder() / "torn.durak").write_text('{"durak": 1, "tru', encoding="utf-8")
    no_games(driver, seats)


@screen
def damaged_records(driver, seats):
    games(driver, seats)
    driver.press(_("Details"))


@screen
def statistics(driver, seats):
    keep_many(30, seats)
    menu(driver, seats)
    driver.press(_("Statistics"))


@screen
def replay(driver, seats):
    menu(driver, seats)
    driver.app.go.review(played(REVIEWED, seats))
    for _bout in range(3):
        driver.key(pygame.K_PAGEDOWN)
    for _move in range(4):
        driver.key(pygame.K_RIGHT)


@screen
def review(driver, seats):
    replay(driver, 2)
    wait_until(driver, lambda: driver.app.scene.review.is_done)
    driver.key(pygame.K_END)
    driver.key(pygame.K_UP)


@screen
def retrying(driver, seats):
    review(driver, seats)
    driver.key(pygame.K_m)


@screen
def coach(driver, seats):
    keep_many(12, seats)
    for number, file in enumerate(sorted(archive.folder().iterdir())):
        faults = tuple(Fault)[number % 4 : number % 7]
        ReportBook().add(file.name, Assessment(0.6 + number / 60 + number % 3 / 25, faults))
    menu(driver, seats)
    driver.press(_("Coach"))


@screen
def rush_start(driver, seats):
    for solved in 7, 19, 12:
        Ladder().enter(RushScore("Grandpa Joe", solved, date(2027, 1, 1)))
    menu(driver, seats)
    driver.press(_("Puzzles"))
    driver.press(_("Rush"))


@screen
def rush(driver, seats):
    rush_start(driver, seats)
    driver.press(_("Start"))
    for _puzzle in range(2):
        settle(driver)
        driver.app.scene.controller.make(driver.app.scene.mode.puzzle.answer)
        settle(driver, 1)


@screen
def puzzles(driver, seats):
    for number, solved in enumerate(shipped("easy")[:8]):
        Progress().record(solved, "unaided" if number % 3 else "helped")
    menu(driver, seats)
    driver.press(_("Puzzles"))


@screen
def own_puzzles(driver, seats):
    archive.keep(played(REVIEWED))
    puzzles(driver, seats)
    driver.app.scene.tab = "own"
    wait_until(driver, lambda: not driver.app.scene.searching)


@screen
def puzzle(driver, seats):
    puzzles(driver, seats)
    driver.press(_("Next puzzle"))
    settle(driver, 1)


def run_at(driver, stage=0, entered=True, **state):
    """Opens the map of a stored run that has come that far."""
    path = (0,) * (stage + entered)
    run = Run(7, path=path, stage=stage, **{"picks": stage, "score": 9150 * stage, **state})
    Journey(ArcadeBook(), is_daily=False).begin(run, "Anna")
    arcade_hall(driver, 2)
    driver.press(_("Continue"))
    settle(driver, 1)


def end_stage(driver, winning):
    """Deals again until a game goes that way."""
    for _deal in range(12):
        driver.press(_("Deal"))
        settle(driver)
        play_until(driver, driver.app.go.sitting, lambda view: False, taking=not winning)
        settle(driver, 5)
        if driver.app.overlays[-1].is_won == winning:
            return
        driver.press(_("Continue"))
    raise LookupError("no game went that way")


@screen
def arcade_hall(driver, seats):
    def honour(honours):
        today = date.today()
        days = {today - timedelta(days=back): 11 % (back + 2) + 3 for back in range(1, 9)}
        top = [
            HighScore(str(n), each.name, 98765 // (n + 1), 2, 8 - n, n)
            for n, each in enumerate(GUESTS)
        ]
        return Honours(top=top, roads=2, feats=list(Feat)[:7], days=days)

    ArcadeBook().change(honour)
    menu(driver, seats)
    driver.press(_("Arcade"))


@screen
def achievements(driver, seats):
    arcade_hall(driver, seats)
    driver.app.go.achievements()


@screen
def road_at_a_fork(driver, seats):
    run_at(driver, 4, entered=False, charms=CHARMS[:3], lives=2)


@screen
def picking_a_charm(driver, seats):
    run_at(driver, 5, entered=False, charms=CHARMS, picks=4)


@screen
def dropping_a_charm(driver, seats):
    picking_a_charm(driver, seats)
    driver.key(pygame.K_RETURN)


@screen
def boss_entrance(driver, seats):
    run_at(driver, 7, charms=CHARMS, wins=1)
    driver.press(_("Deal"))
    settle(driver, 2.5)


@screen
def stage(driver, seats):
    boss_entrance(driver, seats)
    driver.press(_("Deal"))
    settle(driver)
    play_until(driver, driver.app.go.sitting, defending)


@screen
def stage_tally(driver, seats):
    run_at(driver, 0, charms=CHARMS)
    end_stage(driver, winning=True)


@screen
def run_over(driver, seats):
    run_at(driver, 2, charms=CHARMS[:2], lives=1)
    end_stage(driver, winning=False)
    driver.press(_("Continue"))


@screen
def pad_keyboard(driver, seats):
    settings(driver, seats)
    driver.pad("rb", "a", "a", "→", "a")


@screen
def demonstration(driver, seats):
    menu(driver, seats)
    driver.app.go.demonstration()
    settle(driver, 6)


@screen
def arcade_lobby(driver, seats):
    guests = lobby_host(driver, seats)
    driver.press(_("Arcade table"))
    settle(driver)
    return guests


def arcade_game(driver, seats, games):
    """The window hosts bots, and takes everything."""
    menu(driver, seats)
    driver.app.go.host(table_of(seats, pace=0, arcade=games))
    settle(driver)
    driver.key(pygame.K_RETURN)
    settle(driver)
    play_until(driver, driver.app.go.sitting, lambda view: False, taking=True)
    settle(driver, 4)


@screen
def arcade_result(driver, seats):
    arcade_game(driver, seats, games=3)


@screen
def arcade_table(driver, seats):
    arcade_result(driver, seats)
    driver.press(_("Pick a charm"))
    driver.key(pygame.K_RETURN)
    settle(driver)
    driver.press(_("Play again"))
    settle(driver)
    play_until(driver, driver.app.go.sitting, defending)


@screen
def podium(driver, seats):
    arcade_game(driver, seats, games=1)
    driver.press(_("The podium"))
