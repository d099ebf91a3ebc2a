"""What each level is known for."""

from random import Random

import pytest

from engine.bots import choose
from engine.bots.expert import holds_any
from engine.bots.novice import novice_move
from engine.bots.tells import recall
from tests.notation import cards, position

LONG_TALON = "6C 7C 8C 9C TC JC QC KC AC 6H 7H 8H"


def move(level, game):
    return str(choose(level, game.world.view(game.public.turn), 0, 0.1))


def test_casual_leads_its_cheapest_cards_together_and_keeps_the_trump():
    assert move("casual", position("7S 7D 7H AS", "8S 9S TS", talon="8H")) == "attack 7S 7D"


def test_casual_covers_with_a_plain_card_before_a_trump():
    game = position("7S", "AS 6H", talon="8H").play("attack 7S")
    assert move("casual", game) == "cover 7S AS"


def test_casual_does_not_waste_the_trump_ace_early():
    game = position("7S 8S", "AH 6D", talon=LONG_TALON).play("attack 7S")
    assert move("casual", game) == "take"


@pytest.mark.parametrize("level", ["casual", "expert", "master"])
@pytest.mark.parametrize(
    ("hand", "talon"),
    [("8S 6C", "8H"), ("8S 6D", LONG_TALON), ("8D 6S", LONG_TALON), ("9H 6S", LONG_TALON)],
)
def test_what_cannot_be_covered_in_full_is_taken_at_once(level, hand, talon):
    game = position("7S 7D", hand, talon=talon).play("attack 7S 7D")
    assert move(level, game) == "take"


@pytest.mark.parametrize(
    ("hand", "rules", "expected"),
    [
        ("7D 8S", {"transfer": "lay"}, "transfer 7D"),
        ("7H 8S", {"transfer": "lay"}, "cover 7S 8S"),
        ("7H 8S", {"transfer": "show"}, "show 7H"),
        ("6H 8S", {"swap": True}, "swap"),
    ],
)
def test_casual_uses_the_house_rules(hand, rules, expected):
    game = position("7S 9D TD", hand, talon="AH", rules=rules).play("attack 7S")
    assert move("casual", game) == expected


def test_novice_sometimes_leads_too_high_but_never_at_random():
    view = position("7S 9D AS 8H", "8S", talon="AH").world.view(0)
    assert {str(novice_move(view, Random(seed))) for seed in range(30)} == {
        "attack 7S",
        "attack AS",
    }


def test_expert_remembers_what_was_picked_up():
    hands, talon = ("7S 8D KD", "8S 9S 6D"), LONG_TALON
    game = position(*hands, talon=talon, known=[["8D"], []]).play("attack 7S")
    assert (move("casual", game), move("expert", game)) == ("cover 7S 8S", "cover 7S 9S")


def test_the_odds_of_a_card_come_from_the_unseen_ones():
    view = position("7S", "8S 9S", talon="6C 7C AH").world.view(0)
    assert holds_any(view, 1, cards("8S")) == pytest.approx(2 / 4)
    assert holds_any(view, 1, cards("7S AH AS")) == 0


@pytest.mark.parametrize("level", ["expert", "master"])
def test_the_endgame_is_played_exactly(level):
    assert move(level, position("AH 6S", "7S 8C")) == "attack AH"


@pytest.mark.parametrize("level", ["expert", "master"])
def test_in_a_lost_endgame_the_foe_is_given_room_to_go_wrong(level):
    assert move(level, position("QS KS AH", "QD KH KD KC AD", trump="D")) == "attack KS"


def test_a_take_and_a_done_are_tells():
    game = position("KS 9D 9C TC JC QC KD", "6D 7D 8D TD JD QD", talon="6C AH")
    tells = recall(game.play("attack KS", "take", "done").public)
    unplayed, unused = tells.doubted(0)[0], tells.doubted(1)[1]
    assert unplayed & cards("KC 6S AC") == cards("KC 6S")
    assert unused & cards("AS 6H QS") == cards("AS 6H")


def test_novice_overpays_with_a_plain_card_but_never_with_a_trump():
    def covers(hand):
        game = position("7S", hand, talon="8H").play("attack 7S")
        return {str(novice_move(game.world.view(1), Random(seed))) for seed in range(30)}

    assert covers("8S AH") == {"cover 7S 8S"}
    assert covers("8S KS AH") == {"cover 7S 8S", "cover 7S KS"}
