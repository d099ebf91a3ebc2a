"""Nobody can hold the table up for long: the idle, the reviewing, and a game gone sour."""

import pytest

from net.client.events import Ended, Refused
from net.protocol.clocks import IDLE_TIME, REVIEW_TIME
from net.protocol.reasons import News, Race, Verdict
from net.protocol.table import Stage
from tests.notation import record


def boris_to_move(party, **settings):
    party = party(people=3, **settings).rig(record("7S 9S", "8S 8C 6D", "JD QC"))
    party.play("0: attack 7S")
    return party


def test_the_others_can_hand_an_idle_players_cards_to_a_bot_but_no_sooner(party):
    party = boris_to_move(party)
    _anna, boris, clara = party.people
    for wait, moves in (IDLE_TIME - 2, 1), (3, 2):
        party.wait(wait)
        clara.stand_in(1)
        party.wait()
        assert len(clara.public.log) == moves
    boris.come_back()
    party.wait()
    assert clara.news()[-2:] == [(News.BOT_STANDS_IN, "Boris"), (News.BACK, "Boris")]


def test_a_player_can_step_away_at_any_time_and_a_watcher_can_send_nobody(party):
    party = boris_to_move(party)
    watcher = party.join("Dima", watch=True)
    party.wait(2 * IDLE_TIME)
    watcher.stand_in(1)
    party.people[2].stand_in(2)
    party.wait()
    assert [player.stand_in for player in party.host.table.players] == [False, False, True]


def test_everyone_can_count_down_to_the_bot_for_somebody_who_is_away(party):
    party = boris_to_move(party, away_wait=30)
    _anna, boris, clara = party.people
    player = boris.state.player_id
    boris.close()
    party.wait(10)
    assert clara.wait_left(player) == pytest.approx(20, abs=0.2)
    assert party.until(lambda: clara.sees(boris).stand_in, 30) == pytest.approx(20, abs=0.3)


@pytest.mark.parametrize("leaves_after", [3, None])
def test_the_deal_waits_a_while_for_a_player_in_the_review(party, leaves_after):
    party = party(people=2).start().play_on()
    anna, boris = party.people
    boris.set_reviewing(True)
    party.wait()
    party.start()
    assert boris.news()[-1] == (News.IN_REVIEW, "Boris")
    if leaves_after:
        party.lan.schedule.call_later(leaves_after, lambda: boris.set_reviewing(False))
    waited = party.until(lambda: anna.table.stage is Stage.PLAYING, 30)
    assert waited == pytest.approx(leaves_after or REVIEW_TIME, abs=0.3)


def test_an_abandoned_game_counts_for_nobody_and_stays_gone_after_a_crash(party):
    party = party(people=2).start().play_on(3)
    anna, boris = party.people
    boris.abandon()
    party.wait()
    assert anna.table.stage is Stage.PLAYING
    anna.abandon()
    party.wait()
    assert (boris.public, boris.table.tally, boris.table.played) == (None, (), 0)
    anna.restart()
    anna.resume()
    party.wait(3)
    assert anna.table.stage is Stage.LOBBY
    party.start().play_on()
    assert [ended.verdict for ended in boris.heard(Ended)] == [Verdict.VERIFIED]
    assert boris.table.played == 1


def test_a_loss_against_bots_cannot_be_abandoned(party):
    party = party(people=1, bots=1).start()
    party.host.abandon()
    party.wait()
    assert party.host.table.stage is Stage.PLAYING


def test_a_card_that_a_catch_made_false_on_its_way_comes_back(party):
    hands = "7S 9D QD", "9C 8C 6D", "JD QC"
    party = party(people=3).rig(record(*hands, rules={"cheating": True}))
    party.play("0: attack 7S", "1: cover 7S 9C")
    party.send("2: catch 9C")
    party.lan.advance(0.05)
    party.play("0: attack 9D")
    assert [refused.reason for refused in party.host.heard(Refused)] == [Race.TABLE_CHANGED]
