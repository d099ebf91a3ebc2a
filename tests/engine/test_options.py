"""Each option is played both on and off, so a test fails if the option is ignored."""

import pytest

from engine.refusal import Refusal
from engine.rules import PRESETS, Rules, RulesError, parse_rules
from tests.notation import cards, position

EIGHT = "6S 6D 6C 7S 7D 7C 8S 8D"
EIGHT_HIGH = "JS JD JC QS QD QC KS KD"


@pytest.mark.parametrize(("deck", "most", "lowest"), [(24, 4, "9S"), (36, 6, "6S"), (52, 8, "2S")])
def test_deck(deck, most, lowest):
    rules = Rules(deck=deck)
    assert rules.cards.bit_count() == deck
    assert rules.cards & -rules.cards == cards(lowest)
    assert list(rules.seat_counts) == list(range(2, most + 1))


@pytest.mark.parametrize("pile_on", [True, False])
def test_pile_on(pile_on):
    game = position("8D 7S 7C", "6D TH", rules={"pile_on": pile_on}).play("attack 7S", "take")
    assert game.public.bouts == (0 if pile_on else 1)


def test_under_swift_a_pair_is_one_move():
    game = position("8D 7S 7C", "6D TH", rules="swift")
    game.play("attack 7S 7C", "cover 7S TH", "take")
    assert game.hand(1) == cards("6D TH 7S 7C")


@pytest.mark.parametrize(
    ("throwers", "attackers"), [("all", (0, 2, 3)), ("neighbours", (0, 2)), ("attacker", (0,))]
)
def test_throwers(throwers, attackers):
    game = position("7S 8S", "9S TS", "7C", "7D", rules={"throwers": throwers})
    game.play("attack 7S", "take")
    assert tuple(seat for seat in range(4) if game.legal(seat)) == attackers


@pytest.mark.parametrize(
    ("order", "reason"), [("race", None), ("clockwise", Refusal.NOT_YOUR_TURN)]
)
def test_order(order, reason):
    game = position("7S 8S", "9S TS", "7C", rules={"order": order}).play("attack 7S")
    assert game.refusal("2: attack 7C") is reason


@pytest.mark.parametrize(
    ("rules", "bouts", "room"),
    [
        ({}, 0, 6),
        ({"ceiling": False}, 0, 8),
        ({"first_bout_five": True}, 0, 5),
        ({"first_bout_five": True, "ceiling": False}, 0, 5),
        ({"first_bout_five": True}, 1, 6),
    ],
)
def test_ceilings(rules, bouts, room):
    assert position(EIGHT, EIGHT_HIGH, rules=rules, bouts=bouts).public.room(0) == room


def test_the_first_bouts_ceiling_ends_with_it():
    game = position(EIGHT, EIGHT_HIGH, rules={"first_bout_five": True})
    assert game.play("attack 6S", "take", "done").public.room(0) == 6


@pytest.mark.parametrize(("free", "rooms"), [(False, (3, 3)), (True, (5, 5))])
def test_free_helpers_are_not_counted(free, rooms):
    game = position(
        EIGHT[3:], EIGHT_HIGH, "6S 6H AC", rules={"free_helpers": free, "order": "race"}
    )
    game.play("attack 6D", "2: attack 6S 6H")
    assert (game.public.room(0), game.public.room(2)) == rooms


@pytest.mark.parametrize("free", [True, False])
def test_free_helpers_are_not_bound(free):
    rules = {"free_helpers": free, "first_bout_five": True}
    game = position("6S 6D 6C JH TH 6H AD", EIGHT_HIGH, "7H AC", rules=rules)
    game.play("attack 6S 6D 6C 6H", "cover 6S JS", "0: attack JH")
    assert game.public.waiting() == ([2] if free else [])


@pytest.mark.parametrize("decline", [True, False])
def test_decline(decline):
    assert ("decline" in position("7S", "8S", rules={"decline": decline}).legal(0)) == decline


def test_the_lead_is_declined_once_and_only_before_the_first_card():
    game = position("7S 6C", "8S 9C", "9S", rules={"decline": True}).play("decline")
    assert (game.public.lead, game.public.defender) == (1, 2)
    assert game.refusal("decline") is Refusal.CANNOT_DECLINE
    assert "decline" not in position("7S", "8S", rules={"decline": True}, bouts=1).legal(0)


@pytest.mark.parametrize("named", [True, False])
def test_named_trump(named):
    game = position("7S", "9S 6D", talon="QH", rules={"named_trump": named})
    assert (game.public.trump_card is None) == named
    game.play("attack 7S", "cover 7S 9S")
    assert game.public.known[0] == (0 if named else cards("QH"))


@pytest.mark.parametrize(
    ("transfer", "ways"),
    [("off", set()), ("lay", {"transfer 7D"}), ("show", {"transfer 7D", "show 7D"})],
)
def test_a_trump_may_cover_or_transfer(transfer, ways):
    game = position("7C 9S TS", "6C 7D", trump="D", rules={"transfer": transfer}).play("attack 7C")
    assert game.legal(1) == {"take", "cover 7C 7D"} | ways


def test_no_transfer_to_a_short_hand():
    game = position("7S 8D", "7C KD", rules="transfer").play("attack 7S")
    assert game.refusal("transfer 7C") is Refusal.NEXT_HAND_SHORT


def test_no_transfer_after_a_cover_or_with_another_rank():
    game = position("7S 7D 8D 9D TD JD", "7C 8S KD", rules="transfer").play("attack 7S 7D")
    assert game.refusal("transfer 8S") is Refusal.WRONG_RANK
    assert game.play("cover 7S 8S").refusal("transfer 7C") is Refusal.ALREADY_COVERED


def test_a_transfer_comes_back():
    game = position("7S 8S 9C 9D", "7C KD AD", "7D QC KC", rules="transfer")
    game.play("attack 7S", "transfer 7C", "transfer 7D", "0: take")
    assert game.hand(0) == cards("7S 8S 9C 9D 7C 7D")


def test_a_trump_is_shown_once_a_bout():
    game = position("7S 7C 9D TD", "7H KD AD", rules={"transfer": "show"})
    game.play("attack 7S", "show 7H")
    assert game.public.known[1] == cards("7H")
    assert game.refusal("show 7C") is Refusal.NOT_A_TRUMP
    assert game.play("transfer 7C").refusal("show 7H") is Refusal.ALREADY_SHOWN


@pytest.mark.parametrize("swap", [True, False])
def test_swap(swap):
    game = position("7S 7D", "6H 8C", talon="6S AH", rules={"swap": swap})
    assert game.legal(1) == ({"swap"} if swap else set())


def test_a_swapped_six_is_drawn_last():
    game = position("7S 7D", "6H 8C", talon="6S AH", rules={"swap": True}).play("1: swap")
    assert game.hand(1) == cards("AH 8C")
    game.play("attack 7S", "take", "done")
    assert game.hand(0) == cards("7D 6S 6H")


def test_a_seen_six_cannot_be_swapped():
    game = position("6H 7D 8D 9D TD JD", "7C 8C", talon="6S 7S AH", rules={"swap": True})
    game.play("attack 6H", "take", "done")
    assert game.refusal("1: swap") is Refusal.CANNOT_SWAP


@pytest.mark.parametrize(("teams", "lead"), [(True, 3), (False, 2)])
def test_with_teams_the_lead_passes_to_a_partner(teams, lead):
    game = position("7S 8D", "9S", "6C KD", "AC QD", rules={"teams": teams})
    assert game.play("attack 7S", "cover 7S 9S").public.lead == lead


def test_partners_never_attack_each_other_and_lose_together():
    game = position("7S", "9D 6C", "7C", "", rules="teams")
    assert game.public.attackers == (0, 2)
    assert game.play("attack 7S", "take", "attack 7C").public.durak == (1, 3)


def test_options_build_on_a_preset():
    assert parse_rules({"preset": "swift", "deck": 52}) == Rules(52, pile_on=False, order="race")
    assert [rules.preset for rules in PRESETS.values()] == list(PRESETS)


@pytest.mark.parametrize(
    ("stated", "message"),
    [
        ("poker", "unknown preset 'poker'"),
        ({"jokers": True}, "unknown option 'jokers'"),
        ({"deck": 40}, "deck must be 24 or 36 or 52"),
        ({"swap": 1}, "swap must be false or true"),
    ],
)
def test_unknown_rules_are_refused(stated, message):
    with pytest.raises(RulesError, match=message):
        parse_rules(stated)


@pytest.mark.parametrize(
    ("rules", "seats", "message"),
    [
        (Rules(), 7, "36 cards seats at most 6"),
        (Rules(teams=True), 5, "teams need 4, 6 or 8"),
        (Rules(deck=52), 9, "2 to 8 seats"),
    ],
)
def test_impossible_tables_are_refused(rules, seats, message):
    with pytest.raises(RulesError, match=message):
        rules.check_seats(seats)
