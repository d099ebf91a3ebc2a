"""What a phone is sent and can do, on the virtual LAN."""

from copy import replace
from random import Random

import pytest

from net import Stage
from tests.game.phone.pocket import Pocket, rigged
from tests.notation import random_table, record


def log(party):
    return [str(move) for _, move in party.host.public.log]


def test_nothing_that_a_phone_is_sent_changes_when_what_it_cannot_see_is_dealt_again(party):
    def frames(own="8S 9C", host="7S KD QD", talon="TS JS AC 6C 7C 8C 9D TD 6H"):
        table, phone = rigged(party, record(host, own, talon=talon))
        table.play("0: attack 7S")
        phone.wait()
        phone.do("tap", card="8S")
        table.play("0: done")
        phone.wait(3)
        phone.press("Menu")
        phone.press("Last moves")
        return phone.frames

    # The host draws four, and the phone then draws the same five.
    assert frames() == frames(host="7S JS AC", talon="KD QD 6C TS 7C 8C 9D TD 6H")
    assert frames() != frames(own="8S 9H")


def test_several_cards_are_led_at_once_and_an_attack_is_passed_on(party):
    table, phone = rigged(party, record("7D 8D 9D TD", "7S 7C 8S KH", lead=1, rules="transfer"))
    for card in "7S", "7C", "7C":
        phone.do("tap", card=card)
    table.play("0: transfer 7D")
    assert log(table) == ["attack 7S 7C"]  # the phone holds too few to face three
    table.play("0: take")
    phone.wait(8)
    phone.do("put", card="8S", target="FIELD")
    assert log(table)[-1] == "attack 8S"


def test_a_phone_transfers_swaps_and_takes_a_move_back(party):
    rules = {"transfer": "lay", "swap": True}
    table, phone = rigged(party, record("7D 8D 9D", "7S 6H 8S", talon="AS KH", rules=rules))
    table.play("0: attack 7D")
    phone.wait()
    phone.press("Swap the trump")
    phone.do("put", card="7S", target="TRANSFER")
    assert log(table) == ["attack 7D", "swap", "transfer 7S"]
    phone.press("Menu")
    phone.press("Ask to take my move back")
    table.host.vote(2, agrees=True)
    assert {card["name"] for card in phone.wait()["hand"]} == {"7S", "8S", "KH"}


def test_a_phone_catches_a_cheat(party):
    table, phone = rigged(party, record("9C 8D", "7S 8S", lead=1, rules={"cheating": True}))
    phone.do("tap", card="7S")
    table.play("0: cover 7S 9C")
    phone.wait()
    assert phone.press("Catch a cheat")["targets"] == ["9C"]
    phone.do("put", target="9C")
    assert [seat["nose"] for seat in phone.wait(5)["seats"]] == [1, 0]


def test_a_done_meant_for_an_earlier_table_waives_nothing(party):
    table, phone = rigged(party, record("8S 9D TD", "7S 8C QD", lead=1))
    earlier = phone.do("tap", card="7S")["moment"]
    table.play("0: cover 7S 8S")
    phone.wait()
    phone.do("push", button="DONE", moment=earlier)
    assert log(table) == ["attack 7S", "cover 7S 8S"]


def test_after_a_takeover_the_new_host_hands_a_phone_its_seat_and_cards(party):
    party = party(people=2, seats=3, away_wait=0)
    Pocket(party)
    party.start()
    _anna, boris = party.people
    party.host.kill()
    party.wait(20)
    boris.accept_offer()
    party.wait(10)
    [zoe] = [each for each in boris.table.players if each.is_lodger]
    boris.hand_over(zoe.id, b"n" * 32)
    frame = Pocket(party, boris, b"n" * 32).wait()
    assert (frame["viewer"], len(frame["hand"])) == (2, boris.public.counts[2])
    assert not boris.table.find(zoe.id).stand_in


@pytest.mark.parametrize("seed", range(6))
def test_a_phone_that_presses_anything_finishes_two_games_under_any_rules(party, seed):
    rng = Random(seed)
    rules, seats = random_table(rng)
    rules = replace(rules, deck=24) if seats in replace(rules, deck=24).seat_counts else rules
    party = party(people=1, seats=seats, rules=rules.plain, arcade=2 * (seed % 2), hints=False)
    party.host.ask_for_seat(False)
    phone = Pocket(party, language=rng.choice(["en", "ru", "fr"]))
    for _ in range(6000):
        table, frame = party.host.table, phone.frames[-1]
        if table.games == 2:
            return
        if table.stage is Stage.LOBBY and rng.random() < 0.1:
            party.host.start()
        cards = [card["name"] for card in frame["hand"] if card["press"]]
        knobs = [knob["id"] for knob in phone.knobs() if "quit" not in knob["icon"]]
        if frame["pane"] and frame["pane"]["close"] and rng.random() < 0.5:
            phone.do("push", button="close")
        elif frame["targets"] and rng.random() < 0.7:
            phone.do("put", target=rng.choice(frame["targets"]))
        elif cards and rng.random() < 0.7:
            phone.do("tap", card=rng.choice(cards))
        else:
            phone.do("push", button=rng.choice([*knobs, "close"]))
    pytest.fail("the games did not end")
