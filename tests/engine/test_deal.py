from collections import Counter

from engine.cards import SUIT_CARDS, each, mask_of, suit_of
from engine.deal import deal_deck, deal_game
from engine.rules import CLASSIC, Rules
from engine.shuffle import pick, shuffled

DECK = list(each(CLASSIC.cards))
SEEDS = [bytes([number]) * 32 for number in range(200)]


def test_cards_go_one_at_a_time_from_the_dealers_left():
    deal = deal_deck(CLASSIC, 3, DECK, dealer=1)
    assert deal.hands[2] == mask_of(DECK[0:18:3])
    assert deal.hands[1] == mask_of(DECK[2:18:3])
    assert deal.opening.trump_card == DECK[-1]
    assert deal.trump == suit_of(DECK[-1])


def test_with_no_talon_the_dealers_last_card_is_shown():
    deal = deal_deck(CLASSIC, 6, DECK, dealer=4)
    assert deal.known == (0, 0, 0, 0, 1 << DECK[-1], 0)
    assert deal.opening.trump_card is None


def test_named_trumps_show_no_card():
    deal = deal_game(Rules(named_trump=True), 6, SEEDS[0], dealer=0, trump=2)
    assert (deal.trump, any(deal.known)) == (2, False)


def test_a_redeal_leaves_no_hand_with_five_of_a_suit():
    def longest(redeal):
        deals = [deal_game(CLASSIC, 6, seed, 0, redeal=redeal) for seed in SEEDS]
        hands = [hand for deal in deals for hand in deal.hands]
        return max((hand & suit).bit_count() for hand in hands for suit in SUIT_CARDS)

    assert longest(redeal=False) >= 5 > longest(redeal=True)


def test_pick_is_sha256_as_documented():
    # The published digest of "abc" ends in ...f20015ad.
    assert pick(b"a", "bc", 1 << 32) == 0xF20015AD


def test_every_order_is_about_as_likely():
    orders = Counter(tuple(shuffled(range(3), b"seed", str(number))) for number in range(3000))
    assert len(orders) == 6
    assert all(430 < times < 570 for times in orders.values())
