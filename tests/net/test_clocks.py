"""The throw-in clock, the turn clock and the pause."""

import pytest

from engine.moves import DONE
from net.client.events import Refused
from net.protocol.clocks import GRACE, ClockKind
from net.protocol.reasons import News, Race
from tests.notation import record


def settled(party, third="7D 9C", rules="classic", **settings):
    party = party(people=3, **settings).rig(record("7S 9S", "8S 8C 6D", third, rules=rules))
    party.play("0: attack 7S", "1: cover 7S 8S")
    return party


@pytest.mark.parametrize("third", ["7D 9C", "JD QC"], ids=["can add", "cannot"])
def test_one_throw_in_clock_runs_for_all_attackers_whatever_they_hold(party, third):
    party = settled(party, third, throw_in_clock=5)
    guest = party.people[2]
    assert (guest.state.clock.kind, guest.state.clock.seats) == (ClockKind.THROW_IN, (0, 2))
    assert guest.time_left() == pytest.approx(5, abs=0.1)
    assert party.until(lambda: len(guest.public.log) == 3, 6) == pytest.approx(5, abs=0.2)
    assert party.until(lambda: guest.public.bouts, 6) == pytest.approx(GRACE, abs=0.2)
    assert guest.public.log[2:] == ((0, DONE), (2, DONE))


def test_in_a_race_one_clock_runs_for_all(party):
    party = settled(party, rules="swift", throw_in_clock=5)
    party.wait(3)
    party.play("2: done")
    assert party.until(lambda: party.host.public.bouts, 6) == pytest.approx(2, abs=0.3)


def test_no_clock_runs_against_bots_alone(party):
    party = party(people=1, bots=1, throw_in_clock=5).rig(record("7S 9S", "8S 8C"))
    party.play("0: attack 7S")
    party.wait(600)
    assert party.host.public.settled
    assert party.host.state.clock is None


def test_there_is_no_turn_clock_unless_the_host_sets_one(party):
    patient, strict = party(people=2).start(), party(people=2, turn_clock=10).start()
    patient.wait(600)
    strict.wait(16)
    assert (len(patient.host.public.log), len(strict.host.public.log)) == (0, 1)


def test_the_game_waits_for_somebody_who_is_away_and_no_clock_speaks_for_them(party):
    party = settled(party, throw_in_clock=5, away_wait=0)
    party.play("0: done")
    party.people[2].kill()
    party.wait(600)
    assert party.host.public.awaited() == [2]


def test_anyone_can_pause_and_then_nothing_moves(party):
    party = settled(party, throw_in_clock=5)
    host, boris, clara = party.people
    clara.pause()
    party.wait(60)
    party.play("0: done")
    assert [refused.reason for refused in host.heard(Refused)] == [Race.PAUSED]
    assert host.news()[-1] == (News.PAUSED, "Clara")
    assert len(host.public.log) == 2
    boris.pause(False)
    assert party.until(lambda: len(host.public.log) == 3, 6) == pytest.approx(5, abs=0.2)
