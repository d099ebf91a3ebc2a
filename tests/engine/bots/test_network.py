"""The network behind `master`, and what it is shown."""

from importlib.resources import files
from random import Random

import numpy as np
import pytest

from engine.bots import choose
from engine.bots.appraisal import chance
from engine.bots.features import WORD, WORDS, Suits, encode
from engine.bots.network import WEIGHTS, pack
from engine.bots.tells import recall
from engine.bots.traits import below, ranks_with, traits
from engine.cards import RANK_CARDS, mask_of, rank_of
from engine.laws import higher_in_suit
from tests.notation import cards, position, random_deal, random_play

TALON = "6C 7C 8C 9C TC JC QC KC AC 6H 7H 8H"


def test_every_position_fits_the_networks_input():
    rng = Random(5)
    for _ in range(5):
        world = random_deal(rng).world()
        tells = recall(world.public)
        while world.public.durak is None:
            seat, move = random_play(world, rng)
            hand = world.hand(seat)
            row = encode(world.public, seat, hand, tells, Suits(world.public, hand))
            assert len(row) == WORDS
            assert all(0 <= word < 1 << WORD for word in row)
            world.play(seat, move)


def test_renaming_the_suits_changes_nothing():
    hands, renaming = ("6S 7D 9S TD JS AH", "8S 9D TS QD KS 9H"), str.maketrans("SHDC", "DCHS")
    view = position(*hands, talon=TALON).world.view(0)
    renamed = [text.translate(renaming) for text in (*hands, TALON)]
    twin = position(*renamed[:2], talon=renamed[2], trump="C").world.view(0)
    assert chance(twin) == chance(view)
    assert str(choose("master", twin, 0, 0)) == str(choose("master", view, 0, 0)).translate(
        renaming
    )


def test_packed_weights_are_close_to_the_trained_ones():
    weights = np.random.default_rng(0).normal(size=(20, 5)).astype(np.float32)
    arrays = pack([(weights, weights[0])])
    assert arrays["weights0"] * arrays["scale0"] == pytest.approx(weights, abs=0.02)


def test_the_weights_stay_under_two_megabytes():
    assert len(files("engine.bots").joinpath(WEIGHTS).read_bytes()) < 2_000_000


def test_the_bit_tricks_agree_with_counting_card_by_card():
    rng = Random(6)
    for size in range(30):
        held = mask_of(rng.sample(range(52), size))
        for fewest in 1, 2, 3:
            often = (c for c in range(52) if (held & RANK_CARDS[rank_of(c)]).bit_count() >= fewest)
            assert ranks_with(held, fewest) == mask_of(often)
        assert below(held) == mask_of(c for c in range(52) if held & higher_in_suit(c))


def test_a_hands_traits_name_its_pairs_and_its_unbeatable_cards():
    found = traits(cards("7S 7H 9D 9C AH"), 0, cards("TD"), cards("8H KC"), cards("8H"))
    assert found.paired == cards("7S 7H 9D 9C")
    assert found.paired_without_trump == cards("9D 9C")
    assert found.under_known_card == cards("9D")
    assert found.highest_unseen == cards("7S 9D AH")
    assert found.highest_likely == cards("7S 9D 9C AH")
