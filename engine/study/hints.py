"""The move that `master` would make from a seat's view, and a simple reason if there is one."""

from enum import Enum, auto
from typing import NamedTuple

from engine.bots import honest_move
from engine.bots.budget import SOLVER_POSITIONS
from engine.bots.casual import HIGH_CARDS, cheapest_covers
from engine.bots.endgame import solved_move
from engine.bots.prices import CHEAPER, cheapest
from engine.cards import SUIT_CARDS, Card, Cards
from engine.moves import Kind, Move
from engine.solver import Value, is_endgame
from engine.view import View
lazy from engine.bots.instinct import instinct

THINK = 0.3


class Reason(Enum):
    """Each states a fact that the player can check. None claims to be `master`'s own thought."""

    WINS = auto()
    DRAWS = auto()
    LAST_HOPE = auto()
    LAST_CARDS = auto()
    UNBEATABLE = auto()
    PAIR = auto()
    CHEAPEST_LEAD = auto()
    TAKEN_ANYWAY = auto()
    SPARE_CARD = auto()
    RANK_ON_TABLE = auto()
    ONLY_COVER = auto()
    CHEAPEST_COVER = auto()
    CANNOT_COVER = auto()
    COVER_COSTS_TRUMP = auto()
    NOTHING_TO_ADD = auto()
    KEEP_TRUMPS = auto()
    KEEP_HIGH_CARDS = auto()
    PASS_IT_ON = auto()
    FREE_PASS = auto()
    BETTER_TRUMP = auto()


class Hint(NamedTuple):
    move: Move
    reason: Reason | None


_SOLVED = {Value.WIN: Reason.WINS, Value.DRAW: Reason.DRAWS, Value.LOSS: Reason.LAST_HOPE}
_BY_KIND = {
    Kind.TRANSFER: Reason.PASS_IT_ON,
    Kind.SHOW: Reason.FREE_PASS,
    Kind.SWAP: Reason.BETTER_TRUMP,
}


def hint(view: View, think: float = THINK) -> Hint:
    """For a seat that has a move. Asking twice gives the same answer."""
    honest = view.honest()
    public = honest.public
    if is_endgame(public) and public.turn == view.seat and len(honest.legal()) > 1:
        favourites = list(instinct(honest).moves)
        move, value = solved_move(honest, int(think * SOLVER_POSITIONS), favourites)
        return Hint(move, reason_for(honest, move) if value is None else _SOLVED[value])
    move = honest_move("master", view, seed=0, think=think)
    return Hint(move, reason_for(honest, move) if honest.legal() else None)


def reason_for(view: View, move: Move) -> Reason | None:
    """One that needs no proof."""
    public = view.public
    if move.mask == view.hand and not public.talon and move.kind is not Kind.SHOW:
        return Reason.LAST_CARDS
    if move.target is not None:
        return _for_cover(view, move.target, move.cards[0])
    match move.kind:
        case Kind.ATTACK:
            return _for_throw_in(view, move) if public.table else _for_lead(view, move)
        case Kind.TAKE:
            return _for_take(view)
        case Kind.DONE:
            return _for_done(view)
    return _BY_KIND.get(move.kind)


def _for_lead(view: View, move: Move) -> Reason | None:
    if _is_unbeatable(view, move):
        return Reason.UNBEATABLE
    if (view.hand & move.ranks & ~_trumps(view)).bit_count() > 1:
        return Reason.PAIR
    is_cheapest = not view.hand & CHEAPER[view.public.trump][move.cards[0]]
    return Reason.CHEAPEST_LEAD if is_cheapest else None


def _for_throw_in(view: View, move: Move) -> Reason | None:
    if view.public.taking:
        return Reason.TAKEN_ANYWAY
    if _is_unbeatable(view, move):
        return Reason.UNBEATABLE
    return None if move.mask & (_trumps(view) | HIGH_CARDS) else Reason.SPARE_CARD


def _for_cover(view: View, target: Card, card: Card) -> Reason | None:
    public = view.public
    beaters = view.hand & public.beaters[target]
    if public.ranks >> card & 1:
        return Reason.RANK_ON_TABLE
    if beaters == 1 << card:
        return Reason.ONLY_COVER
    return Reason.CHEAPEST_COVER if card == cheapest(beaters, public.trump) else None


def _for_take(view: View) -> Reason | None:
    covers = cheapest_covers(view)
    if covers is None:
        return Reason.CANNOT_COVER
    return Reason.COVER_COSTS_TRUMP if any(each.mask & _trumps(view) for each in covers) else None


def _for_done(view: View) -> Reason | None:
    matching = view.hand & view.public.ranks
    if not matching:
        return Reason.NOTHING_TO_ADD
    if not matching & ~_trumps(view):
        return Reason.KEEP_TRUMPS
    return None if matching & ~(_trumps(view) | HIGH_CARDS) else Reason.KEEP_HIGH_CARDS


def _is_unbeatable(view: View, move: Move) -> bool:
    """Whether no card that the defender may hold covers one of these."""
    public = view.public
    possible = public.known[public.defender]
    if possible.bit_count() < public.counts[public.defender]:
        possible |= view.unseen
    return any(not possible & public.beaters[card] for card in move.cards)


def _trumps(view: View) -> Cards:
    return SUIT_CARDS[view.public.trump]
