"""Two moves that cross on the wire. The host sits in seat 0, so its move always arrives first."""

from engine.refusal import Refusal
from net.client.events import Refused
from net.protocol.reasons import Race
from tests.notation import record

RACE = {"order": "race"}


def reasons(person):
    return [refused.reason for refused in person.heard(Refused)]


def log(party):
    [agreed] = {person.public.log for person in party.people}
    return [f"{seat}: {move}" for seat, move in agreed]


def cross(party, *moves):
    for text in moves:
        party.send(text)
    party.wait()


def test_the_last_slot_goes_to_whoever_is_first(party):
    party = party(people=3).rig(record("7S 7C 9S", "6D 8C", "7D 9C", rules=RACE))
    party.play("0: attack 7S")
    cross(party, "0: attack 7C", "2: attack 7D")
    assert log(party) == ["0: attack 7S", "0: attack 7C"]
    assert reasons(party.people[2]) == [Refusal.NO_ROOM]


def test_a_throw_against_a_take_stands_where_cards_may_be_piled_on(party):
    party = party(people=2).rig(record("6D 8C 9D", "7S 7C 9S", lead=1))
    party.play("1: attack 7S")
    cross(party, "0: take", "1: attack 7C")
    assert log(party) == ["1: attack 7S", "0: take", "1: attack 7C"]


def test_a_throw_against_a_take_is_too_late_where_the_take_ends_the_bout(party):
    party = party(people=2).rig(record("6D 8C 9D", "7S 7C 9S", lead=1, rules="swift"))
    party.play("1: attack 7S")
    cross(party, "0: take", "1: attack 7C")
    assert log(party) == ["1: attack 7S", "0: take"]
    assert reasons(party.people[1]) == [Race.TOO_LATE]


def test_a_done_cannot_waive_a_cover_that_its_sender_never_saw(party):
    party = party(people=3).rig(record("8S TC 9D", "TD 6C", "7S 7C 9S", lead=2))
    party.play("2: attack 7S", "0: cover 7S 8S")
    slow = party.people[1]
    slow.cut()
    party.play("2: attack 7C", "0: cover 7C TC", "1: done")
    slow.mend()
    party.wait(1)
    assert reasons(slow) == [Race.TABLE_CHANGED]
    party.play("2: done", "1: attack TD")
    assert log(party)[-1] == "1: attack TD"


def test_a_throw_across_the_end_of_a_bout_never_opens_the_next(party):
    party = party(people=3).rig(record("7S 7C 9S", "6D 8C", "7D 9C", rules="swift"))
    party.play("0: attack 7S")
    slow = party.people[2]
    slow.cut()
    party.play("1: take", "2: attack 7D")
    slow.mend()
    party.wait(1)
    assert slow.public.lead == 2
    assert log(party) == ["0: attack 7S", "1: take"]
    assert reasons(slow) == [Race.TOO_LATE]


def test_two_throws_that_both_fit_both_stand(party):
    party = party(people=3).rig(record("7S 7C", "6D 8C 9D", "7D 9C", rules=RACE))
    party.play("0: attack 7S")
    cross(party, "0: attack 7C", "2: attack 7D")
    assert log(party) == ["0: attack 7S", "0: attack 7C", "2: attack 7D"]


def test_a_card_from_another_hand_is_refused(party):
    party = party(people=2).rig(record("6D 8C", "7S 7C", lead=1))
    party.play("1: attack 6D")
    assert reasons(party.people[1]) == [Refusal.NOT_IN_HAND]
