"""Taking a move back at a shared table."""

import pytest

from net.client.events import Refused
from net.protocol.clocks import TAKEBACK_TIME
from net.protocol.reasons import News, Race, Verdict
from tests.notation import cards, record


@pytest.fixture
def covered(party):
    """Boris has spent a trump, and asks to have it back."""
    party = party(people=3).rig(record("7S 9S", "8S 6H 6D", "JD QC", talon="AS KS AH"))
    party.play("0: attack 7S", "1: cover 7S 6H")
    party.people[1].undo()
    party.wait()
    return party


def agree(party, *people):
    for person in people:
        person.vote(person.table.takeback.moves, agrees=True)
        party.wait()


def lengths(party):
    return {len(person.public.log) for person in party.people if person.session}


def test_it_takes_everybody_and_play_waits_meanwhile(covered):
    anna, boris, clara = covered.people
    agree(covered, anna)
    covered.play("0: done")
    assert (lengths(covered), anna.heard(Refused)[-1].reason) == ({2}, Race.PAUSED)
    agree(covered, clara)
    assert (lengths(covered), boris.view.hand) == ({1}, cards("8S 6H 6D"))
    assert clara.news()[-1] == (News.TOOK_BACK, "Boris")


@pytest.mark.parametrize("is_silent", [False, True])
def test_one_refusal_or_silence_settles_it_for_good(covered, is_silent):
    anna, boris, clara = covered.people
    agree(covered, anna)
    covered.wait(TAKEBACK_TIME) if is_silent else clara.vote(1, agrees=False)
    covered.wait()
    boris.undo()
    covered.wait()
    assert (lengths(covered), anna.table.takeback) == ({2}, None)
    assert boris.news()[-2:] == [(News.TAKEBACK_REFUSED, None)] * 2


def test_never_across_a_draw_or_of_another_players_move(covered):
    anna, boris, clara = covered.people
    clara.vote(1, agrees=False)
    anna.vote(1, agrees=True)
    covered.wait()
    covered.play("0: done", "2: done")
    assert (anna.public.talon, boris.state.undo_to) == (0, None)
    boris.vote(1, agrees=True)
    covered.wait()
    assert anna.table.takeback is None


def taken_back(party):
    party = party(people=3).start().play_on(1)
    mover = party.people[party.host.public.log[0][0]]
    mover.undo()
    party.wait()
    agree(party, *(person for person in party.people if person is not mover))
    assert lengths(party) == {0}
    return party


def test_it_survives_everyones_crash_and_the_shuffle_still_verifies(party):
    party = taken_back(party)
    for person in party.people:
        person.restart()
        person.resume()
    party.wait(3)
    assert lengths(party) == {0}
    party.play_on()
    endings = [party.ending(person) for person in party.people]
    assert {(each.verdict, each.record.about.marks) for each in endings} == {
        (Verdict.VERIFIED, ("takeback",))
    }


def test_the_mark_outlives_the_host(party):
    party = taken_back(party).play_on(12)
    _anna, boris, clara = party.people
    party.host.kill()
    party.wait(20)
    for person in boris, clara:
        person.accept_offer()
    party.wait(10)
    assert party.play_on().ending(clara).record.about.marks == ("recovered", "takeback")


def test_a_host_that_takes_a_move_back_unasked_is_not_verified(party):
    party = party(people=2).start().play_on(1)
    room = party.host.session._place.role._room
    room._referee.take_back(party.host.public.log[0][0], 0)
    party.host.pause(False)
    party.wait()
    assert party.play_on().ending(party.people[1]).verdict is Verdict.REWOUND
