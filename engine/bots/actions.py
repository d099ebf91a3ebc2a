"""The moves that the network chooses among, each under the number of its output."""

from typing import Final

from engine.bots.casual import cheapest_covers
from engine.bots.features import WORD, Suits
from engine.bots.prices import PRICES, by_price, dearest, price
from engine.cards import Cards, Seat
from engine.legal import legal_moves, most_at_once
from engine.moves import Kind, Move
from engine.public import Public
from engine.solver import groups_matter
from engine.view import View

ACTIONS: Final = 4 * WORD
# Attacks, covers and transfers of one card are numbered by the card.
_ATTACKS: Final = 0
_COVERS: Final = WORD
_TRANSFERS: Final = 2 * WORD
# Several cards at once are numbered by the price of the dearest, and the other moves by kind.
_GROUPS: Final = 3 * WORD
_OTHERS: Final = _GROUPS + PRICES


def actions(public: Public, seat: Seat, hand: Cards, suits: Suits) -> dict[int, Move]:
    """The legal moves, less those that are never better than one that is kept.

    A swap is always made, the hardest card is covered first, and no cover is wasted on an
    attack that cannot be beaten in full.
    """
    hardest = dearest(public.uncovered, public.trump)
    several = public.uncovered.bit_count() > 1 and seat == public.defender
    hopeless = several and cheapest_covers(View(public, seat, hand)) is None
    numbered: dict[int, Move] = {}
    layable = 0
    for move in legal_moves(public, seat, hand):
        kind = move.kind
        if move.target is not None:
            if move.target == hardest and not hopeless:
                numbered[_COVERS + suits.card(move.cards[0])] = move
        elif kind is Kind.ATTACK or kind is Kind.TRANSFER:
            first = _ATTACKS if kind is Kind.ATTACK else _TRANSFERS
            numbered[first + suits.card(move.cards[0])] = move
            layable |= move.mask
        elif kind is Kind.SWAP:
            return {_OTHERS + kind: move}
        else:
            numbered[_OTHERS + kind] = move
    if layable & layable - 1 and groups_matter(public, seat):
        _add_groups(numbered, public, seat, layable)
    return numbered


def _add_groups(numbered: dict[int, Move], public: Public, seat: Seat, layable: Cards) -> None:
    """Each card together with all the cheaper ones that can go with it."""
    kind = Kind.TRANSFER if seat == public.defender else Kind.ATTACK
    most = most_at_once(public, seat, kind)
    groups: dict[int, list[int]] = {}
    for card in by_price(layable, public.trump):
        group = groups.setdefault(0 if public.table else card >> 2, [])
        group.append(card)
        if 2 <= len(group) <= most:
            numbered[_GROUPS + price(card, public.trump)] = Move(kind, tuple(group))
