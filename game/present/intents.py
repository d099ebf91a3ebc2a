"""Turns cards and a place into a move. A drag, a click and a key all come through here."""

from collections.abc import Sequence

from engine.cards import Card, Cards, each, mask_of
from engine.cheating import Watched
from engine.moves import SWAP, Kind, Move, attack, cover, show, transfer
from engine.public import pairs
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


def objection(view: View, move: Move, is_sly: bool) -> Refusal | None:
    """Where one may cheat, a false card is still refused unless the player means it."""
    is_slip = not is_sly and isinstance(view.public, Watched) and view.public.false_in(move)
    return (view.honest() if is_slip else view).refusal(move)


def choices(view: View, cards: Sequence[Card], is_sly: bool) -> dict[Target, Move]:
    """Each place where all of these cards may go together, the likeliest first.

    A throw-in that only has to wait for its turn counts.
    """
    places: list[Target] = [Spot.FIELD]
    if view.seat == view.public.defender:
        places = [*each(view.public.uncovered), Spot.TRANSFER, Spot.SHOW]
    moves = {place: meant(view, cards, place) for place in places}
    found = {
        place: move
        for place, move in moves.items()
        if move.mask == mask_of(cards)
        and (move.kind is Kind.COVER) == isinstance(place, int)
        and objection(view, move, is_sly) in (None, Refusal.NOT_YOUR_TURN)
    }
    if list(cards) == [view.public.lowest_trump] and view.refusal(SWAP) is None:
        found[Spot.TALON] = SWAP
    return found


def playable(view: View, is_sly: bool) -> Cards:
    return mask_of(card for card in each(view.hand) if choices(view, [card], is_sly))


def offered(view: View) -> tuple[Spot, ...]:
    """The slots for passing the attack on, which are open whenever some card could use them."""
    kinds = {move.kind for move in view.legal()}
    slots = {Kind.TRANSFER: Spot.TRANSFER, Kind.SHOW: Spot.SHOW}
    return tuple(spot for kind, spot in slots.items() if kind in kinds)


def suspects(view: View) -> list[Card]:
    """The cards that the seat may catch, as they lie."""
    open_to = view.public.suspects(view.seat) if isinstance(view.public, Watched) else 0
    lying = (card for pair in pairs(view.public.plays) for card in pair if card is not None)
    return [card for card in lying if open_to >> card & 1]
