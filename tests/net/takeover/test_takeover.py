"""The host does not come back, and the others play on."""

import pytest

from net.protocol import limits
from net.protocol import messages as m
from net.protocol.framing import Decoder
from net.protocol.reasons import Cause, News, Offer, Verdict
from net.session.state import Status


@pytest.fixture
def game(party):
    return party(people=4, password="secret").start().play_on(14)


def pledges_in(party):
    """A list that fills with the address of everyone who is sent a hand."""
    receivers = []

    def tap(wire, data):
        everything = m.FromHost | m.FromGuest | m.FromStranger | m.Attitude
        messages = Decoder(everything, limits.HOST_FRAME).feed(data)
        receivers.extend(wire.address for each in messages if isinstance(each, m.Pledge))

    party.lan.tap = tap
    return receivers


def agree(party, people):
    party.until(lambda: all(person.state.offer for person in people), within=22)
    for person in people:
        person.accept_offer()
    party.until(lambda: all(person.state.status is Status.ONLINE for person in people), within=30)


def test_the_first_in_seat_order_hosts_and_everyone_keeps_their_hand(game):
    host, *survivors = game.people
    hands, log = [person.view.hand for person in survivors], host.public.log
    receivers = pledges_in(game)
    host.kill()
    game.wait(14)
    assert not any(person.state.offer for person in survivors)
    game.wait(2)
    assert {person.state.offer for person in survivors} == {Offer.PLAY_ON}
    agree(game, survivors[::-1])
    assert [person.state.is_host for person in survivors] == [True, False, False]
    assert receivers == [survivors[0].address] * 2
    assert [person.view.hand for person in survivors] == hands
    assert survivors[2].public.log[: len(log)] == log
    assert (News.NEW_HOST, "Boris") in survivors[2].news()
    game.play_on()
    for ending in map(game.ending, survivors):
        assert (ending.verdict, ending.record.about.marks) == (Verdict.RECOVERED, ("recovered",))
    survivors[0].start()
    game.wait()
    assert game.play_on().ending(survivors[1]).verdict is Verdict.VERIFIED
    assert {score.games for score in survivors[0].table.tally} == {2}


def test_nobody_gives_up_a_hand_without_agreeing_and_may_still_join_later(game):
    host, boris, clara, dima = game.people
    receivers = pledges_in(game)
    host.kill()
    agree(game, [clara, dima])
    assert receivers == [clara.address]
    game.wait(1)
    assert (boris.state.status, boris.state.offer) == (Status.RECONNECTING, Offer.GUEST_SEAT)
    assert clara.sees(boris).stand_in
    agree(game, [boris])
    assert boris.seat == 1
    assert game.play_on().ending(boris).verdict is Verdict.RECOVERED


def test_the_longest_log_wins_even_if_the_new_host_had_fallen_behind(game):
    host, boris, clara, dima = game.people
    boris.cut()
    game.wait(6)
    host.stand_in(1)
    game.play_on(15)
    log = clara.public.log
    assert len(boris.public.log) < len(log)
    host.kill()
    boris.mend()
    agree(game, [boris, clara, dima])
    assert boris.state.is_host
    assert boris.public.log[: len(log)] == log


def test_nothing_is_offered_while_somebody_still_has_the_host(game):
    host, boris, *_ = game.people
    computer = game.lan.computers[host.launcher]
    [wire] = [wire for wire in computer.machines[0].wires if wire.address == boris.address]
    computer.ports.clear()
    wire.close()
    game.wait(60)
    assert (boris.state.status, boris.state.offer) == (Status.RECONNECTING, None)


def test_a_host_that_returns_before_the_hands_are_pooled_keeps_its_table(game):
    host, boris, clara, _ = game.people
    host.kill()
    game.wait(16)
    boris.accept_offer()
    game.wait(5)
    assert boris.state.status is Status.TAKING_OVER
    host.resume()
    game.wait(30)
    assert (boris.state.status, boris.state.is_host) == (Status.ONLINE, False)
    assert game.play_on().ending(clara).verdict is Verdict.VERIFIED


def test_if_the_heir_dies_with_the_hands_and_the_host_returns_the_others_go_back(game):
    host, boris, clara, dima = game.people
    host.kill()
    game.wait(16)
    receivers = pledges_in(game)
    for person in boris, clara, dima:
        person.accept_offer()
    game.until(lambda: receivers, within=5, step=0.001)
    boris.kill()
    host.resume()
    game.until(lambda: {clara.state.status, dima.state.status} == {Status.ONLINE}, within=10)
    assert clara.table.host == dima.table.host == host.state.player_id


@pytest.mark.parametrize("absence", ["killed", "cut off"])
def test_a_host_that_wakes_up_alone_is_offered_a_guests_seat(game, absence):
    host, *survivors = game.people
    log = host.public.log
    host.kill() if absence == "killed" else host.cut()
    agree(game, survivors)
    game.play_on(5).wait(60)
    host.resume() if absence == "killed" else host.mend()
    game.wait(2)
    assert (host.state.offer, host.public.log) == (Offer.GUEST_SEAT, log)
    assert host.table.pause
    host.accept_offer()
    game.wait(1)
    assert (host.state.is_host, host.seat, host.public.log) == (False, 0, survivors[0].public.log)
    assert game.play_on().ending(host).verdict is Verdict.RECOVERED


def test_a_guest_who_was_cut_off_and_played_on_alone_is_offered_their_old_seat(game):
    host, boris, *_ = game.people
    boris.cut()
    agree(game, [boris])
    boris.mend()
    game.wait(2)
    assert (host.state.offer, boris.state.offer) == (None, Offer.GUEST_SEAT)
    agree(game, [boris])
    game.wait(1)
    assert game.play_on().ending(boris).verdict is Verdict.VERIFIED


def test_a_watcher_whose_host_has_gone_back_to_the_others_follows(game):
    host, boris, *_ = game.people
    watcher = game.join("Elena", watch=True, password="secret")
    boris.cut()
    agree(game, [boris])
    host.cut()
    boris.mend()
    game.until(lambda: watcher.table.host == boris.state.player_id, within=20)
    host.mend()
    agree(game, [boris])
    game.until(lambda: watcher.table.host == host.state.player_id, within=20)


def test_an_old_host_that_is_killed_on_its_way_to_a_guests_seat_can_still_rejoin(game):
    host, *survivors = game.people
    host.cut()
    agree(game, survivors)
    host.mend()
    game.until(lambda: host.state.offer, within=3)
    host.cut()
    host.accept_offer()
    game.wait()
    host.kill()
    host.resume()
    game.wait(60)
    host.mend()
    game.until(lambda: host.state.status is Status.ONLINE, within=2)
    assert (host.seat, host.state.is_host) == (0, False)


def test_a_survivor_whose_program_was_killed_too_still_has_their_hand(party):
    party = party(people=2, bots=1).start().play_on(9)
    host, guest = party.people
    hand, log = guest.view.hand, guest.public.log
    host.kill()
    guest.kill()
    guest.resume()
    agree(party, [guest])
    assert (guest.view.hand, guest.public.log[: len(log)]) == (hand, log)


def test_the_table_outlives_a_second_host_and_keeps_its_password_and_its_watchers(game):
    anna, boris, clara, dima = game.people
    watcher = game.join("Elena", watch=True, password="secret")
    anna.kill()
    agree(game, [boris, clara, dima])
    game.play_on(5)
    boris.kill()
    game.wait()
    agree(game, [clara, dima])
    game.wait(2)
    assert clara.state.is_host
    assert game.join("Fedor", clara.state.addresses[0], watch=True).state.cause is Cause.PASSWORD
    assert game.play_on().ending(watcher).record.moves == game.ending(dima).record.moves


def test_between_games_the_tally_is_what_survives(game):
    host, *survivors = game.play_on().people
    tally = host.table.tally
    host.kill()
    agree(game, survivors)
    assert survivors[2].table.tally == tally


def test_a_later_password_and_a_removal_outlast_the_host(party):
    party = party(people=3, bots=1).start()
    host, boris, clara = party.people
    host.remove(clara.state.player_id)
    host.set_password("samovar")
    party.wait()
    host.kill()
    agree(party, [boris])
    where = boris.state.addresses[0]
    clara.join(where, password="samovar")
    assert party.join("Dima", where).state.cause is Cause.PASSWORD
    assert party.join("Elena", where, password="samovar").state.status is Status.ONLINE
    assert clara.state.cause is Cause.REMOVED


def test_those_left_with_the_old_host_after_a_split_are_told_and_may_follow(game):
    anna, boris, clara, dima = game.people
    game.lan.split([anna.launcher, boris.launcher])
    agree(game, [clara, dima])
    game.lan.split([])
    game.wait(3)
    assert [person.state.offer for person in game.people] == [Offer.GUEST_SEAT] * 2 + [None] * 2
    anna.decline_offer()
    boris.accept_offer()
    game.wait(1)
    assert (anna.state.offer, boris.seat, boris.table.host) == (None, 1, clara.state.player_id)
    anna.kill()
    assert game.play_on().ending(boris).verdict is Verdict.RECOVERED
