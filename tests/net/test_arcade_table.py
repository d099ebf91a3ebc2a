"""A match for points, in which the durak picks a charm."""

import pytest

from engine.arcade.score import standing_of
from net.protocol.reasons import Verdict
from tests.net.party import Party


@pytest.fixture
def party(tmp_path):
    """After its first game, which had a durak."""
    party = Party(tmp_path, people=3, arcade=2).start().play_on()
    assert party.ending().outcome.durak
    return party


def durak_of(party):
    return party.people[party.ending().outcome.durak[0]]


def test_everyone_sees_the_points_that_the_record_gives(party):
    points = standing_of(party.ending().record.world().public).points
    for person in party.people:
        assert tuple(person.table.score_of(each).points for each in person.table.players) == points


def test_only_the_durak_picks_and_only_from_the_offer(party):
    durak = durak_of(party)
    offer = durak.state.score.offer
    for person in party.people:
        person.pick_charm(offer[1], None)
    party.wait()
    assert [each.state.score.charms for each in party.people] == [
        offer[1:2] if each is durak else () for each in party.people
    ]
    party.start().play_on()
    assert party.ending().record.deal.rules.charms[durak.seat] == offer[1:2]
    assert {party.ending(each).verdict for each in party.people} == {Verdict.VERIFIED}


def test_a_match_ends_and_the_next_starts_from_nothing(party):
    party.start().play_on()
    assert party.host.table.is_match_over
    party.start()
    assert {(row.points, row.charms) for row in party.host.table.tally} == {(0, ())}


def test_points_and_charms_outlast_the_hosts_crash(party):
    party.start().play_on(moves=6)
    tally = party.host.table.tally
    party.host.kill()
    party.host.resume()
    party.wait(7)
    assert party.host.table.tally == tally
    assert any(party.host.public.rules.charms)
    assert party.play_on().host.table.is_match_over


def test_the_match_goes_on_without_the_host(party):
    party.start().play_on(moves=6)
    host, *guests = party.people
    charms = host.public.rules.charms
    host.kill()
    party.until(lambda: all(each.state.offer for each in guests), within=30)
    for guest in guests:
        guest.accept_offer()
    party.until(lambda: all(each.table.branch for each in guests), within=30)
    party.wait(40)
    party.play_on()
    assert party.ending(guests[0]).record.deal.rules.charms == charms
    assert guests[0].table.is_match_over
