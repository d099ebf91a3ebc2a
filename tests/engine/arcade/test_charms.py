"""Each charm does what its one sentence says, and only for its holder."""

from random import Random

import pytest

from engine.arcade.score import standing_of
from engine.bots.casual import casual_move
from engine.cards import SUIT_CARDS, each, parse_card
from engine.charms import SCORING, Charm
from engine.deal import deal_deck, deal_game
from engine.record import Record, read_record, write_record
from engine.refusal import Refusal
from engine.rules import CLASSIC
from tests.notation import cards, position

TALON = "6D 7D 8D 9D TD JD QD KD AD 6C 8C TC JC 6H"


def defending_with(charm, *hands, **header):
    return position(*hands, rules={"charms": [[], [charm] if charm else []]}, **header)


@pytest.mark.parametrize(
    ("charm", "move"),
    [
        ("boomerang", "transfer 9D"),
        ("mirror", "cover 9S 9D"),
        ("mouse", "cover 9S 6D"),
        ("brush", "cover 9S TC"),
    ],
)
def test_a_charm_adds_exactly_one_answer(charm, move):
    hands = "9S 7C 8C", "9D 6D TC TD"
    assert defending_with(None, *hands).play("attack 9S").legal(1) == {"take"}
    assert defending_with(charm, *hands).play("attack 9S").legal(1) == {"take", move}
    assert defending_with(charm, *hands[::-1], lead=1).play("attack 9S").legal(0) == {"take"}


def test_no_charm_covers_a_trump():
    game = position("9H", "9D 6D TD", rules={"charms": [[], ["mirror", "mouse", "brush"]]})
    assert game.play("attack 9H").legal(1) == {"take"}


def test_the_pocket_refills_to_seven():
    game = defending_with("pocket", "7S", "8S", talon=TALON).play("attack 7S", "cover 7S 8S")
    assert game.public.counts == [6, 7]


def test_the_shield_faces_three_cards():
    game = defending_with("shield", "7S 7C 7D 7H", "8S 9S TS JS")
    assert game.refusal("attack 7S 7C 7D 7H") is Refusal.NO_ROOM
    assert game.refusal("attack 7S 7C 7D") is None


def test_the_firebird_burns_the_lowest_plain_card_taken():
    game = defending_with("firebird", "7S 7H", "8S 9S", talon=TALON).play("attack 7S 7H", "take")
    assert game.hand(1) & cards("7S 7H") == cards("7H")
    assert game.public.discard & cards("7S")


def test_nobody_matches_a_cover_under_the_hat():
    game = defending_with("hat", "7S 8C", "8S 9S").play("attack 7S", "cover 7S 8S")
    assert game.refusal("attack 8C") is Refusal.HIDDEN_COVER


def test_the_boots_lead_after_a_take():
    assert defending_with("boots", "7S 8C", "9D").play("attack 7S", "take").public.lead == 1


def dealt_with(charm):
    """Hearts are trumps."""
    own, rivals = ["6S", "7C", "9D", "TS", "JC", "8H"], ["AS", "KD", "QH", "7H", "8S", "9S"]
    first = [parse_card(name) for pair in zip(own, rivals, strict=True) for name in pair]
    rest = [card for card in each(CLASSIC.cards) if card not in (*first, parse_card("6H"))]
    return deal_deck(CLASSIC.with_charms([(charm,), ()]), 2, [*first, *rest, parse_card("6H")], 1)


@pytest.mark.parametrize(
    ("charm", "gained", "lost"),
    [
        (Charm.PIKE, "AH", "6S"),
        (Charm.MAGPIE, "QH", "6S"),
        (Charm.TURNIP, "AS KD", "6S 7C"),
        (Charm.HORSESHOE, "9H TH", "6S 7C"),
    ],
)
def test_a_charm_changes_the_deal(charm, gained, lost):
    plain, charmed = dealt_with(Charm.EGG), dealt_with(charm)
    assert charmed.hands[0] == plain.hands[0] ^ cards(gained) ^ cards(lost)
    charmed.opening.check()


def test_the_saucer_shows_the_rivals_hand_and_leads():
    deal = dealt_with(Charm.SAUCER)
    assert (deal.known, deal.lead) == ((0, deal.hands[1]), 0)
    assert dealt_with(Charm.EGG).lead == 1
    assert deal.hands[1] & SUIT_CARDS[deal.trump]


def played(charms, seed):
    deal = deal_game(CLASSIC.with_charms([charms, ()]), 2, Random(seed).randbytes(32), 1)
    world = deal.world()
    while world.public.durak is None:
        world.play(world.public.turn, casual_move(world.view(world.public.turn)))
    return Record(deal, world.public.log)


@pytest.mark.parametrize("charm", sorted(SCORING))
def test_a_scoring_charm_only_adds_points_and_only_for_its_holder(charm):
    gains = []
    for seed in range(16):
        plain, charmed = (standing_of(played(held, seed).world().public) for held in ((), (charm,)))
        assert charmed.points[1] == plain.points[1]
        gains.append(charmed.points[0] - plain.points[0])
    assert min(gains) >= 0 < max(gains)


def test_a_record_replays_with_its_charms_and_points():
    record = played((Charm.MIRROR, Charm.SAUCER, Charm.SPADE), 3)
    again = read_record(write_record(record))
    assert again == record
    assert standing_of(again.world().public).points[0] > 0
