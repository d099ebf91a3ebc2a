"""Following a game from somebody else's account of its moves, without seeing the hands."""

from engine.cards import ALL_CARDS, Cards, Seat
from engine.moves import Kind, Move
from engine.public import Draws, Public
from engine.refusal import IllegalMoveError, Refusal, refusal


def cards_shown(public: Public, move: Move) -> Cards:
    """The cards that a move brings out of hiding."""
    cards = 1 << public.lowest_trump if move.kind is Kind.SWAP else move.mask
    return cards & public.hidden


def follow(public: Public, seat: Seat, move: Move, may_hold: Cards = ALL_CARDS) -> Draws | None:
    """Plays the move if the seat could have made it with hidden cards from among `may_hold`.

    Otherwise it raises a `ValueError` that names the fault, and changes nothing.
    """
    if seat not in range(public.seats):
        raise ValueError(f"there is no seat {seat}")
    hand = public.known[seat] | cards_shown(public, move) & may_hold
    is_overfull = hand.bit_count() > public.counts[seat]
    if reason := Refusal.NOT_IN_HAND if is_overfull else refusal(public, seat, hand, move):
        raise IllegalMoveError(seat, move, reason)
    return public.advance(seat, move)
