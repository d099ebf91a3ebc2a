"""A guest's link or program dies, and the game is still theirs."""

import pytest

from engine.moves import TAKE
from net.client.events import Dealt, Refused
from net.host import referee
from net.protocol.reasons import News, Race, Verdict
from net.protocol.values import RoleName
from net.session.state import Status


@pytest.fixture
def game(party):
    return party(people=3, away_wait=30).start().play_on(7)


def test_a_silent_link_is_noticed_within_six_seconds_and_mended_within_two(game):
    host, guest, other = game.people
    hand = guest.view.hand
    guest.cut()
    game.wait(6)
    assert guest.state.status is Status.RECONNECTING
    assert other.news()[-1] == (News.AWAY, "Boris")
    guest.play(TAKE)
    game.wait(20)
    assert guest.heard(Refused)[-1].reason is Race.OFFLINE
    guest.mend()
    game.until(lambda: guest.state.status is Status.ONLINE, within=2)
    assert (guest.seat, guest.view.hand, guest.public.log) == (1, hand, host.public.log)
    assert other.news()[-1] == (News.BACK, "Boris")
    assert game.play_on().ending(guest).verdict is Verdict.VERIFIED


@pytest.mark.parametrize("how", ["kill", "close"])
def test_a_program_that_was_closed_or_killed_can_rejoin_and_still_check_the_shuffle(game, how):
    guest = game.people[1]
    hand = guest.view.hand
    assert guest.launcher.saved() == []
    getattr(guest, how)()
    game.wait(10)
    [saved] = guest.launcher.saved()
    assert (saved.role, saved.name) == (RoleName.GUEST, "Anna")
    guest.resume()
    game.wait()
    assert (guest.state.status, guest.seat, guest.view.hand) == (Status.ONLINE, 1, hand)
    assert game.play_on().ending(guest).verdict is Verdict.VERIFIED


def test_a_guest_who_missed_two_endings_is_not_left_in_a_dead_game(game):
    guest = game.people[1]
    guest.kill()
    game.wait(31)
    game.play_on().start().play_on()
    guest.resume()
    game.wait()
    assert (guest.public, guest.table.games, guest.news()[-1]) == (
        None,
        2,
        (News.GAME_MISSED, None),
    )


def test_after_the_hosts_wait_a_bot_plays_until_the_guest_is_back(game):
    host, guest, _ = game.people
    guest.cut()
    game.wait(34)
    assert not host.sees(guest).stand_in
    game.wait(2)
    assert host.news()[-1] == (News.BOT_STANDS_IN, "Boris")
    before = len(host.public.log)
    game.play_on(12)
    assert guest.seat in [seat for seat, _ in host.public.log[before:]]
    guest.mend()
    game.wait(2)
    assert not host.sees(guest).stand_in
    assert guest.public.log == host.public.log


def test_the_host_can_call_a_bot_in_at_once_but_only_for_somebody_who_is_away(game):
    host, guest, other = game.people
    guest.kill()
    game.wait()
    host.stand_in(1)
    host.stand_in(2)
    game.wait()
    assert (host.sees(guest).stand_in, host.sees(other).stand_in) == (True, False)


def test_a_guest_who_missed_the_end_is_told_it_even_once_the_next_game_is_dealt(game):
    host, guest, _ = game.people
    guest.kill()
    game.wait(31)
    game.play_on().start()
    guest.resume()
    game.wait()
    assert game.ending(guest).record.moves == game.ending(host).record.moves
    assert guest.heard(Dealt)[-1].game == 2


def test_a_guest_who_leaves_never_stalls_the_game(game):
    host, guest, _ = game.people
    guest.pause()
    guest.leave()
    game.play_on()
    assert (News.LEFT, "Boris") in host.news()
    assert host.table.seats[1] is None
    assert guest.launcher.saved() == []


def test_a_latecomer_takes_a_bots_cards_only_if_the_host_agrees(party):
    party = party(people=2, bots=1).start().play_on(5)
    host, late = party.host, party.join("Clara")
    assert host.news()[-1] == (News.ASKS_FOR_SEAT, "Clara")
    host.grant_seat(late.state.player_id, 1)
    party.wait()
    assert late.view is None
    host.grant_seat(late.state.player_id, 2)
    party.wait()
    assert late.view.hand.bit_count() == host.public.counts[2]
    ending = party.play_on().ending(late)
    assert (ending.record.players[2], ending.verdict) == ("Clara", Verdict.WITNESSED)


def test_a_checksum_that_differs_is_mended_from_the_log(game, monkeypatch):
    guest = game.people[1]
    with monkeypatch.context() as patch:
        patch.setattr(referee, "checksum", lambda public: 0)
        game.play_on(1)
    assert [dealt.fresh for dealt in guest.heard(Dealt)] == [True, False]
    assert game.play_on().ending(guest).verdict is Verdict.VERIFIED


def test_a_guest_who_drops_during_the_shuffle_is_dealt_in_all_the_same(party):
    party = party(people=3)
    guest = party.people[1]
    guest.cut()
    party.start().wait(6)
    guest.mend()
    party.wait(1)
    assert guest.view.hand.bit_count() == 6
    party.play_on()
    verdicts = [party.ending(person).verdict for person in party.people]
    assert verdicts == [Verdict.VERIFIED, Verdict.WITNESSED, Verdict.VERIFIED]
