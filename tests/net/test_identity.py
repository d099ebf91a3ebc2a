"""A person is the same whenever they come, whatever they are called, and nobody else is."""

import pytest

from net.protocol import limits
from net.protocol import messages as m
from net.protocol.framing import Decoder, encode
from net.protocol.keys import padlock_for
from net.protocol.reasons import Cause, Verdict
from net.protocol.table import Profile
from tests.net.test_strangers import Stranger
from tests.notation import record


def row(person):
    score = person.table.score_of(person.state.me)
    return score.name, score.games, score.durak


def test_namesakes_keep_their_own_rows_in_whatever_order_they_come_back(party):
    party = party(people=1, seats=3)
    first, second = party.join("Sasha"), party.join("Sasha")
    party.rig(record("6S", "7D 8D", "")).play("0: attack 6S", "1: take")
    for sasha in first, second:
        sasha.leave()
        sasha.restart()
    for sasha in second, first:
        sasha.join(party.host.address)
        party.wait()
    assert (row(first), row(second)) == (("Sasha", 1, 1), ("Sasha 2", 1, 0))
    assert party.join("Sasha", watch=True).state.me.name == "Sasha 3"


@pytest.mark.parametrize("how", ["kill", "close"])
def test_join_is_as_good_as_rejoin(party, how):
    party = party(people=2, bots=1).start().play_on(5)
    guest = party.people[1]
    hand = guest.view.hand
    getattr(guest, how)()
    guest.restart()
    guest.join(party.host.address)
    party.wait()
    assert (guest.seat, guest.view.hand, guest.state.me.name) == (1, hand, "Boris")
    assert guest.launcher.saved() == []
    assert party.play_on().ending(guest).verdict is Verdict.VERIFIED


@pytest.mark.parametrize(("watch", "seat"), [(False, 1), (True, None)])
def test_a_seat_that_was_given_up_can_be_had_back_while_its_game_lasts(party, watch, seat):
    party = party(people=2, bots=1).start()
    guest = party.people[1]
    guest.leave()
    party.wait()
    guest.join(party.host.address, watch=watch)
    party.wait()
    assert (guest.seat, guest.table.seats[1].left) == (seat, watch)


def test_two_windows_on_one_computer_are_two_players_who_keep_their_own_seats(party):
    party = party(people=1, seats=3)
    windows = [party.person("Anna", party.host.folder) for _ in range(2)]
    for window in windows:
        window.join(party.host.address)
        party.wait()
    party.start()
    for window in windows:
        window.close()
    for window in reversed(windows):
        window.join(party.host.address)
        party.wait()
    assert [person.seat for person in party.people] == [0, 1, 2]


def test_a_program_started_under_another_name_is_another_person(party):
    party = party(people=2, bots=1).start()
    guest = party.people[1]
    guest.restart(alias="Clara")
    guest.join(party.host.address)
    party.wait()
    assert (guest.seat, guest.view) == (None, None)


def test_a_person_sits_in_one_window_at_a_time(party):
    party = party(people=2).start()
    guest = party.people[1]
    guest.close()
    twin = party.person("Boris", guest.folder)
    twin.resume()
    party.wait()
    guest.join(party.host.address)
    party.wait(5)
    assert (guest.seat, twin.state.cause) == (1, Cause.ELSEWHERE)


def test_a_new_name_and_face_reach_the_table_and_the_tally_and_outlast_a_crash(party):
    party = party(people=2).start().play_on().start()
    host, guest = party.people
    guest.pause()
    guest.set_profile(Profile("Borya", 7))
    party.wait()
    guest.kill()
    guest.resume()
    party.wait()
    player = host.table.seats[1]
    assert (player.name, player.avatar, host.table.pause.by) == ("Borya", 7, "Borya")
    assert [(score.name, score.avatar) for score in host.table.tally] == [("Anna", 0), ("Borya", 7)]


@pytest.mark.parametrize("name", ["\u200b\u200d", "\u3164", "\u0301 \u2800"], ids=ascii)
def test_a_name_in_which_nothing_shows_is_no_name(party, name):
    party = party(people=1, seats=2)
    Stranger(party).send(encode(m.Hello(limits.VERSION, b"t" * 32, Profile(name))))
    party.wait()
    assert party.host.table.seats[1].name == "?"


def test_what_a_false_table_hears_opens_neither_the_real_one_nor_a_seat_at_it(party):
    party = party(people=2, seats=3, password="samovar")
    host, guest = party.people
    guest.kill()
    false, heard = party.person("Anna"), []
    false.session = false.launcher.host(false.profile, host.table.settings)
    party.wait()
    false._place.role._room._roster.change(padlock=host.table.padlock)

    def overhear(wire, data):
        if wire.address == false.address:
            heard.extend(Decoder(m.FromStranger | m.FromGuest, limits.GUEST_FRAME).feed(data))

    party.lan.tap = overhear
    guest.join(false.address, password="samovar")
    party.wait()
    [hello] = [each for each in heard if isinstance(each, m.Hello) and each.password]
    stranger = Stranger(party)
    stranger.send(encode(hello))
    party.wait()
    assert stranger.heard == encode(m.Farewell(Cause.PASSWORD))


def test_one_password_makes_another_padlock_at_each_table():
    assert padlock_for("samovar", b"a" * 32).key != padlock_for("samovar", b"b" * 32).key
