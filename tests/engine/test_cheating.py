"""False cards, catches, and the bots' guile."""

from random import Random

import pytest

from engine.bots import LEVELS, choose, honest_move
from engine.bots.characters import CHARACTERS
from engine.bots.habits import in_character
from engine.deal import deal_game
from engine.moves import Kind
from engine.public import pairs
from engine.refusal import Refusal
from engine.rules import Rules
from engine.study.hints import hint
from tests.notation import cards, position

CHEATING = {"cheating": True}


def table(*moves, **options):
    return position("9S 8D KC", "8C TS 9D", rules=CHEATING | options).play(*moves)


def test_a_catch_sends_the_false_card_and_all_after_it_back():
    game = table("attack 9S", "cover 9S 8C", "attack 8D", "0: catch 8C")
    assert (game.hand(0), game.hand(1)) == (cards("8D KC"), cards("8C TS 9D"))
    assert game.public.known == [cards("8D"), cards("8C")]
    assert game.refusal("cover 9S 8C") is Refusal.DOES_NOT_BEAT
    assert len(game.public.log) == 4


def test_a_false_card_that_nobody_catches_stands():
    assert table("attack 9S", "cover 9S 8C", "done").public.lead == 1


def test_only_the_later_cards_of_one_move_go_back():
    game = table("attack 9S 8D KC", "1: catch 8D")
    assert [1 << card for card, _ in pairs(game.public.plays)] == [cards("9S")]


def test_a_wrong_catch_is_the_last_in_its_bout():
    game = table("attack 9S", "cover 9S TS", "0: catch TS")
    assert game.refusal("0: catch TS") is Refusal.WRONG_CATCH


def test_a_taker_looks_at_each_card_thrown_after_the_take():
    game = table("attack 9S", "take", "attack 8D", "done")
    assert (game.public.awaited(), game.legal(1)) == ([1], {"done", "catch 9S", "catch 8D"})
    assert table("attack 9S", "take", "done").public.bouts == 1


def test_a_transfer_stays_honest():
    game = table("attack 9S 8D", transfer="lay")
    assert game.refusal("transfer 8C") is Refusal.WRONG_RANK


def test_a_hint_is_honest_and_gives_no_false_card_away():
    game = table("attack 9S", "cover 9S 8C")
    assert str(hint(game.world.view(0)).move) in ("done", "attack 8D")


def tally(players, games=60):
    """For each of two seats: false cards laid, and false cards caught."""
    laid, caught = [0, 0], [0, 0]
    for seed in range(games):
        world = deal_game(Rules(cheating=True), 2, Random(seed).randbytes(32), 0).world()
        public = world.public
        while public.durak is None:
            seat = public.turn
            move = players[seat](world.view(seat))
            laid[seat] += public.false_in(move).bit_count()
            caught[seat] += move.kind is Kind.CATCH and public.false >> move.cards[0] & 1
            world.play_checked(seat, move)
    return laid, caught


def character(name):
    return lambda view: in_character(CHARACTERS.index(name), "casual", view)


def test_a_better_bot_notices_more():
    def share(level):
        laid, caught = tally([character("Lisa"), lambda view: choose(level, view, 0, 0)], 40)
        return caught[1] / laid[0]

    assert 0 < share("novice") < share("expert")


def test_the_fox_cheats_and_babushka_never_does():
    laid, _ = tally([character("Lisa"), character("Babushka")], 20)
    assert (laid[0] >= 20, laid[1]) == (True, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_an_honest_move_is_never_false(level):
    laid, caught = tally([character("Lisa"), lambda view: honest_move(level, view, 0, 0)], 3)
    assert (laid[1], caught[1]) == (0, 0)
