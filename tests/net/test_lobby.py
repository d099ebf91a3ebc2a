"""Finding a table, sitting down, and what the host can change."""

from copy import replace

import pytest

from engine.rules import PRESETS, Rules
from net.client.events import Closed, Dealt
from net.protocol import limits
from net.protocol.reasons import Cause, News
from net.protocol.table import Profile, Settings, Stage
from net.session.state import Status


def names(table):
    return [player and player.name for player in table.seats]


def cause(person):
    [closed] = person.heard(Closed)
    assert person.state.status is Status.CLOSED
    return closed.cause


def test_a_table_is_listed_with_its_name_rules_and_seats_and_can_be_joined_from_the_list(party):
    party = party(people=1, bots=1, seats=4, name="Кухня", rules=PRESETS["swift"])
    browser = party.person("Boris").launcher.browse()
    party.wait()
    [advert] = browser.tables
    assert (advert.name, advert.preset, advert.players, advert.seats) == ("Кухня", "swift", 2, 4)
    guest = party.join("Clara", advert)
    assert guest.seat == 1
    assert guest.table == party.host.table
    assert party.host.news() == [(News.JOINED, "Clara")]
    party.host.leave()
    party.wait(1)
    assert browser.tables == ()
    assert cause(guest) is Cause.TABLE_CLOSED


def test_the_lobby_and_the_advert_follow_a_change_of_address(party):
    party = party(people=1, seats=2)
    browser = party.person("Boris").launcher.browse()
    party.lan.computers[party.host.launcher].address = "10.0.0.77"
    party.wait(3)
    assert party.host.state.addresses == (f"10.0.0.77:{limits.DEFAULT_PORT}",)
    assert browser.tables[0].address == "10.0.0.77"


def test_starting_fills_the_empty_seats_with_bots_of_different_faces(party):
    party = party(people=2, seats=6, level="novice").start()
    table = party.people[1].table
    assert table.stage is Stage.PLAYING
    assert [player.level for player in table.seats] == [None, None, *["novice"] * 4]
    assert len({player.avatar for player in table.seats[1:]}) == 5


def test_two_people_of_one_name_are_told_apart(party):
    party = party(people=1, seats=3)
    party.join("anna")
    party.join("A" * 50)
    assert names(party.host.table) == ["Anna", "anna 2", "A" * limits.NAME_LENGTH]


def test_a_name_cannot_carry_control_characters(party):
    party = party(people=1, seats=2)
    party.join("\x1b[2J\u202eBo\nris\ud800")
    assert names(party.host.table)[1] == "[2J Bo ris"


def test_a_full_table_says_so(party):
    assert cause(party(people=2).join("Clara")) is Cause.FULL


def test_another_version_is_told_so(party, monkeypatch):
    party = party(people=1, seats=2)
    guest = party.person("Boris")
    with monkeypatch.context() as patch:
        patch.setattr(limits, "VERSION", limits.VERSION + 1)
        party.lan.tap = lambda wire, data: patch.undo()
        guest.session = guest.launcher.join(guest.profile, party.host.address)
        party.wait()
    assert cause(guest) is Cause.VERSION


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("10.0.0.1:1", Cause.NO_TABLE),
        ("10.0.0.99", Cause.UNREACHABLE),
        ("10.0.0.1:99999", Cause.BAD_ADDRESS),
        ("10.0.0.1:", Cause.BAD_ADDRESS),
        ("the kitchen", Cause.BAD_ADDRESS),
        (" ", Cause.BAD_ADDRESS),
    ],
)
def test_a_wrong_address_says_what_is_wrong_and_leaves_nothing_to_rejoin(party, address, expected):
    party = party(people=1, seats=2)
    guest = party.join("Boris", address)
    party.wait(limits.JOIN_TIME)
    assert cause(guest) is expected
    assert guest.launcher.saved() == []


def test_the_usual_port_gives_way_but_a_chosen_one_is_reported(party):
    launcher = party(people=1, seats=2).host.launcher
    second = launcher.host(Profile("Anna"), Settings())
    third = launcher.host(Profile("Anna"), Settings(), port=limits.DEFAULT_PORT)
    assert second.poll() == []
    assert second.state.status is Status.ONLINE
    assert third.poll() == [Closed(Cause.PORT_IN_USE)]


def test_the_host_adds_moves_and_removes_bots(party):
    party = party(people=2, seats=4)
    host, guest = party.people
    host.add_bot("expert", seat=3)
    party.wait()
    bot = guest.table.seats[3]
    host.swap_seats(1, 3)
    host.set_level(bot.id, "master")
    party.wait()
    assert (guest.seat, guest.table.seats[1].level) == (3, "master")
    host.remove(bot.id)
    party.wait()
    assert names(guest.table) == ["Anna", None, None, "Boris"]


def test_a_guest_gives_no_orders(party):
    party = party(people=2, seats=4)
    guest = party.people[1]
    guest.add_bot()
    guest.remove(party.host.state.player_id)
    guest.start()
    party.wait()
    assert names(guest.table) == ["Anna", "Boris", None, None]
    assert guest.state.me.ready
    assert not guest.heard(Dealt)


def test_fewer_seats_cost_empty_ones_and_bots_but_never_a_person(party):
    party = party(people=3, bots=1, seats=5)
    host = party.host
    for seats, expected in (4, 4), (3, 3), (2, 3):
        host.configure(replace(host.table.settings, seats=seats))
        party.wait()
        assert len(host.table.players) == len(host.table.seats) == expected
    assert host.news()[-1] == (News.IMPOSSIBLE_SETTINGS, None)


def test_rules_that_cannot_seat_the_table_or_that_come_in_mid_game_are_refused(party):
    party = party(people=2, bots=1)
    host, before = party.host, party.host.table.settings
    host.configure(replace(before, rules=Rules(teams=True)))
    party.start()
    host.configure(replace(before, rules=Rules(swap=True)))
    party.wait()
    assert host.table.settings == before
    assert host.news()[-2:] == [(News.IMPOSSIBLE_SETTINGS, None)] * 2


def test_a_removed_player_is_told_and_cannot_come_back_even_after_a_cut(party):
    party = party(people=3).start()
    host, boris, clara = party.people
    clara.cut()
    host.remove(boris.state.player_id)
    host.remove(clara.state.player_id)
    party.wait(6)
    clara.mend()
    party.wait(1)
    assert cause(boris) is cause(clara) is Cause.REMOVED
    party.play_on()
    assert names(host.table) == ["Anna", None, None]


def test_a_password_keeps_strangers_out_and_slows_their_guesses(party):
    party = party(people=1, seats=2, password="пароль")
    assert cause(party.join("Boris")) is Cause.PASSWORD
    guesser, took = party.person("Clara"), []
    for guess in "a", "b", "c", "d", "пароль":
        guesser.session = guesser.launcher.join(guesser.profile, party.host.address, guess)
        took.append(party.until(lambda: guesser.state.status is not Status.CONNECTING, within=30))
    assert [round(seconds) for seconds in took] == [0, 1, 2, 4, 8]
    assert [closed.cause for closed in guesser.heard(Closed)] == [Cause.PASSWORD] * 4
    assert guesser.seat == 1


def test_a_guest_who_vanishes_from_the_lobby_gives_up_the_seat(party):
    party = party(people=2, away_wait=10)
    party.people[1].kill()
    party.wait(11)
    assert names(party.host.table) == ["Anna", None]
