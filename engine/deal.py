"""Dealing, and a position between bouts with every card in its place."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from engine.cards import SUIT_CARDS, Card, Cards, Seat, Suit, each, mask_of, rank_of, suit_of
from engine.favours import Favours
from engine.opening import Opening
from engine.rules import HAND_SIZE, Rules
from engine.shuffle import pick, shuffled
from engine.start import public_at
from engine.world import World

REDEAL_SUIT_LENGTH = 5
SMALLEST_CUT = 4


@dataclass(frozen=True, slots=True)
class Deal:
    """Cards of the deck that are in no hand and not in the talon have been discarded."""

    rules: Rules
    trump: Suit
    hands: tuple[Cards, ...]
    talon: tuple[Card, ...]  # in drawing order
    known: tuple[Cards, ...]
    lead: Seat
    dealer: Seat
    bouts: int = 0

    @property
    def opening(self) -> Opening:
        return Opening(
            rules=self.rules,
            trump=self.trump,
            trump_card=self.talon[-1] if self.talon and not self.rules.named_trump else None,
            talon=len(self.talon),
            counts=tuple(hand.bit_count() for hand in self.hands),
            known=self.known,
            lead=self.lead,
            dealer=self.dealer,
            discard=self.rules.cards & ~(sum(self.hands) | mask_of(self.talon)),
            bouts=self.bouts,
        )

    def world(self) -> World:
        return World(public_at(self.opening), list(self.hands), self.talon[::-1])


def first_lead(hands: Sequence[Cards], trump: Suit, dealer: Seat) -> Seat:
    """The holder of the lowest trump, or else of the lowest card, nearest the dealer's left."""

    def claim(seat: Seat) -> tuple[bool, bool, int]:
        trumps = hands[seat] & SUIT_CARDS[trump]
        return not hands[seat], not trumps, rank_of(next(each(trumps or hands[seat]), 0))

    return min(((dealer + step) % len(hands) for step in range(1, len(hands) + 1)), key=claim)


def deal_deck(
    rules: Rules,
    seats: int,
    deck: Sequence[Card],
    dealer: Seat,
    trump: Suit = 0,
    lead: Seat | None = None,
) -> Deal:
    """Deals from the front of a shuffled deck. `trump` counts only where trumps are named."""
    dealt = seats * HAND_SIZE
    hands = tuple(
        mask_of(deck[(seat - dealer - 1) % seats : dealt : seats]) for seat in range(seats)
    )
    known = [0] * seats
    if not rules.named_trump:
        # The last card is turned up under the talon, or else is the dealer's own, and is shown.
        trump = suit_of(deck[-1])
        known[dealer] = hands[dealer] & 1 << deck[-1]
    talon = deck[dealt:]
    if rules.charms:
        cards = Favours(trump, list(hands), list(talon), known, lead)
        for act in cards.grant, cards.show:
            for seat, charms in enumerate(rules.charms):
                act(seat, charms)
        hands, talon, lead = tuple(cards.hands), cards.talon, cards.lead
    if lead is None:
        lead = first_lead(hands, trump, dealer)
    return Deal(rules, trump, hands, tuple(talon), tuple(known), lead, dealer)


def cut_at(rules: Rules, seed: bytes) -> int:
    """How many cards the seat on the dealer's right lifts."""
    return SMALLEST_CUT + pick(seed, "cut", rules.deck - 2 * SMALLEST_CUT + 1)


def deal_game(
    rules: Rules,
    seats: int,
    seed: bytes,
    dealer: Seat,
    trump: Suit | None = None,
    lead: Seat | None = None,
    redeal: bool = False,
) -> Deal:
    """Shuffles, cuts and deals; with `redeal`, until no hand has five cards of a suit.

    Where trumps are named and `trump` is None, the suit is chosen at random.
    """
    cut = cut_at(rules, seed)
    named = pick(seed, "trump", 4) if trump is None else trump
    attempts = (shuffled(each(rules.cards), seed, f"deck {attempt}") for attempt in count())
    deals = (
        deal_deck(rules, seats, deck[cut:] + deck[:cut], dealer, named, lead) for deck in attempts
    )
    return next(deal for deal in deals if not (redeal and _has_long_suit(deal)))


def _has_long_suit(deal: Deal) -> bool:
    return any(
        (hand & suit).bit_count() >= REDEAL_SUIT_LENGTH
        for hand in deal.hands
        for suit in SUIT_CARDS
    )
