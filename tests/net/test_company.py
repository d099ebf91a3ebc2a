"""Watchers, chat, and who has been helped."""

from engine.moves import TAKE
from net.client.events import Chat, Closed, Refused
from net.protocol import limits
from net.protocol.reasons import Cause, Emote, News, Race, Verdict


def said(person):
    return [(chat.player.name, chat.text or chat.emote) for chat in person.heard(Chat)]


def test_a_watcher_joins_at_any_time_sees_no_hand_and_cannot_play_or_pause(party):
    party = party(people=2).start().play_on(9)
    watcher = party.join("Clara", watch=True)
    assert (watcher.view, watcher.public) == (None, party.host.public)
    watcher.play(TAKE)
    watcher.pause()
    party.wait()
    assert watcher.heard(Refused) == [Refused(TAKE, Race.NOT_PLAYING)]
    assert party.play_on().ending(watcher).verdict is Verdict.WITNESSED


def test_there_is_room_for_only_so_many_watchers(party):
    party = party(people=2)
    watchers = [party.join(f"W{n}", watch=True) for n in range(limits.WATCHERS + 1)]
    assert len(party.host.table.watchers) == limits.WATCHERS
    assert watchers[-1].heard(Closed) == [Closed(Cause.FULL)]


def test_a_watcher_who_asks_gets_the_next_empty_seat(party):
    party = party(people=2)
    watcher = party.join("Clara", watch=True)
    watcher.ask_for_seat()
    party.people[1].leave()
    party.wait()
    assert watcher.seat == 1


def test_chat_and_emotes_reach_everyone_who_has_not_muted_the_speaker(party):
    party = party(people=3)
    anna, boris, clara = party.people
    clara.mute(boris.state.player_id)
    boris.say("  Привет,\n\x1bмир ")
    boris.say("\n")
    boris.emote(Emote.LAUGH)
    party.wait()
    anna.say("x" * 500)
    party.wait()
    long = ("Anna", "x" * limits.CHAT_LENGTH)
    assert said(anna) == [("Boris", "Привет, мир"), ("Boris", Emote.LAUGH), long]
    assert said(clara) == [long]


def test_a_chatterbox_is_slowed_but_keeps_their_seat(party):
    party = party(people=2)
    anna, boris = party.people
    for _ in range(20):
        boris.say("!")
    party.wait(1)
    assert len(said(anna)) == limits.CHAT_BURST
    assert boris.news()[-1] == (News.CHAT_TOO_FAST, None)
    assert not anna.sees(boris).away


def test_everyone_sees_who_is_helped_and_the_record_says_so_for_that_game_only(party):
    party = party(people=2, hints=True).start()
    party.people[1].used_help()
    assert party.play_on().ending().record.about.marks == ("hints",)
    assert (News.HELPED, "Boris") in party.host.news()
    assert party.start().play_on().ending().record.about.marks == ()
