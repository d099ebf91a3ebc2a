import pytest

from engine.public import IDLE_TAKES_TO_DRAW
from engine.refusal import IllegalMoveError, Refusal
from tests.notation import cards, position


def test_a_cover_is_higher_in_suit_or_a_trump():
    game = position("9S 7H", "8S TS 6H AD").play("attack 9S")
    assert game.legal(1) == {"cover 9S TS", "cover 9S 6H", "take"}


def test_only_a_higher_trump_covers_a_trump():
    game = position("9H 7S", "8H TH AS").play("attack 9H")
    assert game.legal(1) == {"cover 9H TH", "take"}


def test_a_cover_cancels_done():
    game = position("7S TD KC", "9S TC AD", "7C QD")
    game.play("attack 7S", "cover 7S 9S", "0: done", "2: attack 7C")
    assert game.refusal("0: attack TD") is Refusal.ALREADY_DONE
    game.play("cover 7C TC")
    assert "attack TD" in game.legal(0)


def test_an_attacker_with_nothing_to_add_is_still_waited_for():
    game = position("7S KD", "9S AC").play("attack 7S", "cover 7S 9S")
    assert game.public.awaited() == [0]
    assert game.legal(0) == {"done"}


def test_done_may_be_said_out_of_turn():
    game = position("7S KD", "9S AC", "7C QD").play("attack 7S", "cover 7S 9S", "2: done")
    assert game.public.awaited() == [0]


def test_the_cap_is_the_defenders_hand_even_after_a_take():
    game = position("7S 7C 7D 7H", "6D 8C").play("attack 7S", "take", "attack 7C")
    assert game.hand(1) == cards("6D 8C 7S 7C")


def test_the_cap_is_the_hand_at_the_start():
    game = position("6S 6H 6D 6C", "7S AH 7D 7C")
    for attack, cover in ("6S", "7S"), ("6H", "AH"), ("6D", "7D"), ("6C", "7C"):
        game.play(f"attack {attack}", f"cover {attack} {cover}")
    assert game.public.durak == ()


def test_several_cards_are_all_or_nothing():
    game = position("7S 7C 7D", "6D 8C")
    with pytest.raises(IllegalMoveError, match="no room"):
        game.play("attack 7S 7C 7D")
    assert game.hand(0) == cards("7S 7C 7D")


def test_a_throw_in_may_mix_the_ranks_on_the_table():
    game = position("7S 7C 9D KD", "9S AC AD AS").play("attack 7S", "cover 7S 9S", "attack 9D 7C")
    assert game.public.uncovered == cards("7C 9D")


def test_the_attacker_draws_the_last_card_and_everyone_knows_it():
    game = position("7S", "9S 6D", talon="QH").play("attack 7S", "cover 7S 9S")
    assert game.hand(0) == game.public.known[0] == cards("QH")
    assert (game.public.trump_card, game.public.durak) == (None, None)


def test_refill_follows_the_order_of_throwing_in():
    game = position(
        "7S AD KD QD JD", "8C 9C TC JC", "7D AC KC QC AS", "7C KS QS JS TS",
        talon="6S 6D 6C 8S 6H", rules="swift",
    )  # fmt: skip
    game.play("attack 7S", "3: attack 7C", "2: attack 7D", "take")
    assert [game.hand(seat) & cards("6S 6D 6C 8S 6H") for seat in (0, 3, 2)] == [
        cards("6S 6D"),
        cards("6C 8S"),
        cards("6H"),
    ]


def test_short_hands_all_refill_and_the_defender_is_last():
    game = position("7S AD KD QD JD TD", "8S 9C TC JC QC KC", "AC", talon="6S 6D 6C 6H")
    game.play("attack 7S", "cover 7S 8S", "done", "done")
    assert game.public.counts == [6, 5, 4]


def test_after_a_take_the_defender_loses_the_lead():
    assert position("7S 8D", "6C", "9C").play("attack 7S", "take").public.lead == 2
    assert position("7S 8D", "6C").play("attack 7S", "take").public.lead == 0


def test_the_lead_skips_a_defender_who_is_out():
    game = position("7S 8D", "9S", "6C KD").play("attack 7S", "cover 7S 9S")
    assert (game.public.lead, game.public.defender) == (2, 0)


def test_a_final_take_ends_the_game():
    assert position("AS", "6S 7D").play("attack AS", "take").public.durak == (1,)


def test_last_cards_played_together_draw():
    assert position("7S", "9S").play("attack 7S", "cover 7S 9S").public.durak == ()


def test_an_endless_cycle_is_a_draw():
    game = position("AS 6D", "7D", "AC 8D", rules="swift")
    for take in range(IDLE_TAKES_TO_DRAW):
        assert game.public.durak is None
        game.play("attack AC" if take % 2 else "attack AS", "take")
    assert game.public.durak == ()


def test_without_a_trump_a_tie_goes_left_of_the_dealer():
    hands = "7S KD", "6D AC", "6S QC"
    assert position(*hands, talon="9H", lead=None).public.lead == 1
    assert position(*hands, talon="9H", lead=None, dealer=1).public.lead == 2


def test_the_lowest_trump_leads():
    assert position("6S AH", "KH AC", lead=None).public.lead == 1


@pytest.mark.parametrize(
    ("played", "move", "reason"),
    [
        ("", "attack AC", Refusal.NOT_IN_HAND),
        ("", "2: attack 7D", Refusal.NOT_THE_LEAD),
        ("", "attack 7S 8D", Refusal.MIXED_RANKS),
        ("", "1: take", Refusal.NOTHING_UNCOVERED),
        ("", "decline", Refusal.NOT_IN_RULES),
        ("attack 7S", "0: attack 8D", Refusal.RANK_NOT_ON_TABLE),
        ("attack 7S", "2: attack 7D", Refusal.NOT_YOUR_TURN),
        ("attack 7S", "2: attack 7D KD", Refusal.RANK_NOT_ON_TABLE),
        ("attack 7S", "1: attack 7H", Refusal.NOT_AN_ATTACKER),
        ("attack 7S", "0: done", Refusal.NOT_SETTLED),
        ("attack 7S", "2: take", Refusal.NOT_THE_DEFENDER),
        ("attack 7S", "cover 7S AC", Refusal.DOES_NOT_BEAT),
        ("attack 7S", "cover 8S 9S", Refusal.NOTHING_UNCOVERED),
        ("attack 7S", "transfer 7H", Refusal.NOT_IN_RULES),
        ("attack 7S,take", "1: cover 7S 9S", Refusal.ALREADY_TAKING),
    ],
)
def test_a_refusal_names_the_rule(played, move, reason):
    game = position("7S 7C 8D", "9S 7H AC", "7D KD").play(*filter(None, played.split(",")))
    assert game.refusal(move) is reason


def test_nobody_moves_after_the_end():
    game = position("AS", "6S 7D").play("attack AS", "take")
    assert game.refusal("1: attack 6S") is Refusal.GAME_OVER
