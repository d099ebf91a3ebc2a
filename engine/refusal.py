"""Checking a move from outside, and saying why it is refused.

`legal_moves` decides. This module only finds the reason that a player would want to hear.
"""

from enum import Enum

from engine.cards import SPADES, SUIT_CARDS, Card, Cards, Seat, rank_of, suit_of
from engine.cheating import Watched
from engine.laws import Passing
from engine.legal import legal_moves, most_at_once
from engine.moves import Kind, Move
from engine.public import Public, pairs


class Refusal(Enum):
    """The value is the rule in English, for the command line. The window translates the name."""

    GAME_OVER = "the game is over"
    NOT_IN_HAND = "the card is not in that hand"
    NOT_THE_LEAD = "only the lead may open a bout"
    NOT_AN_ATTACKER = "that seat does not attack in this bout"
    NOT_YOUR_TURN = "an earlier attacker may still add"
    ALREADY_DONE = "that seat has said done"
    NO_ROOM = "the attack has no room for more cards"
    MIXED_RANKS = "cards led together must be of one rank"
    RANK_NOT_ON_TABLE = "a card thrown in must match a rank on the table"
    HIDDEN_COVER = "the defender's charm lets nobody match their covers"
    NOT_SETTLED = "done is said only once every card is covered or the defender is taking"
    NOT_THE_DEFENDER = "only the defender may do that"
    ALREADY_TAKING = "the defender is already taking"
    NOTHING_UNCOVERED = "there is no such uncovered card"
    DOES_NOT_BEAT = "a cover must be a higher card of the same suit, or a trump on a non-trump"
    PROUD_SPADE = "a spade is covered only by a higher spade"
    FIRST_BOUT = "an attack cannot be passed on in the first bout"
    NOT_IN_RULES = "these rules do not allow that move"
    ALREADY_COVERED = "an attack cannot be passed on once a card is covered"
    WRONG_RANK = "a transfer must match the attack's rank"
    NEXT_HAND_SHORT = "the next defender holds too few cards"
    NOT_A_TRUMP = "only the trump may be shown"
    ALREADY_SHOWN = "that trump has been shown in this bout"
    CANNOT_SWAP = "a swap needs the lowest trump, not yet seen, and a turned-up card"
    CANNOT_DECLINE = "only the game's first lead may decline, once, before any card is played"
    CANNOT_CATCH = "a catch names a card on the table that another seat laid"
    WRONG_CATCH = "a seat that has accused an honest card may catch no more in that bout"


class IllegalMoveError(ValueError):
    def __init__(self, seat: Seat, move: Move, reason: Refusal) -> None:
        super().__init__(f"seat {seat} cannot {move}: {reason.value}")


def refusal(public: Public, seat: Seat, hand: Cards, move: Move) -> Refusal | None:
    """Why the seat may not make this move now, or None if it may."""
    legal = legal_moves(public, seat, hand)
    if len(move.cards) < 2:
        return None if move in legal else _reason(public, seat, hand, move)
    singles = (Move(move.kind, (card,)) for card in move.cards)
    if reasons := [_reason(public, seat, hand, one) for one in singles if one not in legal]:
        # "Not your turn" promises that waiting will do, so any other fault comes first.
        return min(reasons, key=lambda reason: reason is Refusal.NOT_YOUR_TURN)
    if (
        not (public.table or _may_cheat(public, seat))
        and len({rank_of(card) for card in move.cards}) > 1
    ):
        return Refusal.MIXED_RANKS
    if len(move.cards) > most_at_once(public, seat, move.kind):
        return Refusal.NO_ROOM if move.kind is Kind.ATTACK else Refusal.NEXT_HAND_SHORT
    return None


def _may_cheat(public: Public, seat: Seat) -> bool:
    return isinstance(public, Watched) and public.may_cheat(seat)


def _reason(public: Public, seat: Seat, hand: Cards, move: Move) -> Refusal:
    if public.durak is not None:
        return Refusal.GAME_OVER
    if move.mask & ~hand:
        return Refusal.NOT_IN_HAND
    if move.kind is Kind.CATCH:
        if not isinstance(public, Watched):
            return Refusal.NOT_IN_RULES
        return Refusal.WRONG_CATCH if public.mistaken >> seat & 1 else Refusal.CANNOT_CATCH
    if move.kind is Kind.SWAP:
        return Refusal.CANNOT_SWAP if public.rules.swap else Refusal.NOT_IN_RULES
    if move.kind is Kind.DECLINE:
        return Refusal.CANNOT_DECLINE if public.rules.decline else Refusal.NOT_IN_RULES
    if move.kind in (Kind.ATTACK, Kind.DONE):
        return _attackers_reason(public, seat, move)
    return _defenders_reason(public, seat, move)


def _attackers_reason(public: Public, seat: Seat, move: Move) -> Refusal:
    if move.kind is Kind.ATTACK and not public.table:
        return Refusal.NOT_THE_LEAD
    if seat not in public.attackers or not public.counts[seat]:
        return Refusal.NOT_AN_ATTACKER
    if public.room(seat) <= 0:
        return Refusal.NO_ROOM
    if not public.is_waiting(seat):
        return Refusal.ALREADY_DONE
    if move.kind is Kind.DONE:
        return Refusal.NOT_SETTLED
    if move.mask & public.ranks or _may_cheat(public, seat):
        return Refusal.NOT_YOUR_TURN
    return Refusal.HIDDEN_COVER if move.ranks & public.table else Refusal.RANK_NOT_ON_TABLE


def _defenders_reason(public: Public, seat: Seat, move: Move) -> Refusal:
    if seat != public.defender:
        return Refusal.NOT_THE_DEFENDER
    if public.taking:
        return Refusal.ALREADY_TAKING
    if not public.uncovered:
        return Refusal.NOTHING_UNCOVERED
    if move.target is not None:
        is_open = public.uncovered >> move.target & 1
        return _why_no_cover(public, move.target) if is_open else Refusal.NOTHING_UNCOVERED
    showing = move.kind is Kind.SHOW
    if public.laws.passing[seat] < (Passing.SHOW if showing else Passing.LAY):
        return Refusal.NOT_IN_RULES
    if not public.passing:
        return Refusal.FIRST_BOUT
    if public.table != public.uncovered:
        return Refusal.ALREADY_COVERED
    if not move.ranks >> pairs(public.plays)[0][0] & 1:
        return Refusal.WRONG_RANK
    if showing and not move.mask & SUIT_CARDS[public.trump]:
        return Refusal.NOT_A_TRUMP
    if showing and move.mask & public.shown:
        return Refusal.ALREADY_SHOWN
    return Refusal.NEXT_HAND_SHORT


def _why_no_cover(public: Public, target: Card) -> Refusal:
    is_proud = public.rules.proud_spades and suit_of(target) == SPADES
    return Refusal.PROUD_SPADE if is_proud else Refusal.DOES_NOT_BEAT
