"""Turns cards and a place into a move. A drag, a click and a key all come through here."""

from collections.abc import Sequence

from engine.cards import Card, Cards, each, mask_of
from engine.moves import SWAP, Kind, Move, attack, cover, show, transfer
from engine.refusal import Refusal
from engine.view import View
from game.present.touch import Spot, Target


def meant(view: View, cards: Sequence[Card], target: Target) -> Move:
    """The move that putting the cards there stands for, legal or not."""
    public = view.public
    if target is Spot.TALON:
        return SWAP
    if view.seat != public.defender or not public.uncovered:
        return attack(*cards)
    if target is Spot.SHOW:
        return show(cards[-1])
    if target is Spot.TRANSFER or (len(cards) > 1 and public.laws.passing[view.seat]):
        return transfer(*cards)
    return cover(target if isinstance(target, int) else next(each(public.uncovered)), cards[-1])


def is_acceptable(view: View, move: Move) -> bool:
    """Legal now, or a throw-in that only has to wait for its turn."""
    return view.refusal(move) in (None, Refusal.NOT_YOUR_TURN)


def choices(view: View, cards: Sequence[Card]) -> dict[Target, Move]:
    """Each place where all of these cards may go together, the likeliest first."""
    places: list[Target] = [Spot.FIELD]
    if view.seat == view.public.defender:
        places = [*each(view.public.uncovered), Spot.TRANSFER, Spot.SHOW]
    moves = {place: meant(view, cards, place) for place in places}
    found = {
        place: move
        for place, move in moves.items()
        if move.mask == mask_of(cards)
        and (move.kind is Kind.COVER) == isinstance(place, int)
        and is_acceptable(view, move)
    }
    if list(cards) == [view.public.lowest_trump] and view.refusal(SWAP) is None:
        found[Spot.TALON] = SWAP
    return found


def playable(view: View) -> Cards:
    return mask_of(card for card in each(view.hand) if choices(view, [card]))


def offered(view: View) -> tuple[Spot, ...]:
    """The slots for passing the attack on, which are open whenever some card could use them."""
    kinds = {move.kind for move in view.legal()}
    slots = {Kind.TRANSFER: Spot.TRANSFER, Kind.SHOW: Spot.SHOW}
    return tuple(spot for kind, spot in slots.items() if kind in kinds)
