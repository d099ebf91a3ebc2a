"""The one function that lists a seat's legal moves, and the moves of several cards built on it."""

from itertools import combinations
from typing import Final

from engine.cards import SUIT_CARDS, Card, Cards, Seat, each, rank_of
from engine.laws import Passing
from engine.moves import DECLINE, DONE, SWAP, TAKE, Kind, Move, attack, cover, show, transfer
from engine.public import Public

# Moves of one card are made once and shared.
_SINGLE_ATTACKS: Final = tuple(attack(card) for card in range(52))
_TRANSFERS: Final = tuple(transfer(card) for card in range(52))
_SHOWS: Final = tuple(show(card) for card in range(52))


# A hand's attacks are looked up a quarter of the deck at a time, which keeps the table small.
_QUARTERS: Final = tuple(((1 << 13) - 1) << start for start in range(0, 52, 13))


class _Attacks(dict[Cards, tuple[Move, ...]]):
    def __missing__(self, cards: Cards) -> tuple[Move, ...]:
        moves = self[cards] = tuple(_SINGLE_ATTACKS[card] for card in each(cards))
        return moves


class _Covers(dict[Cards, Move]):
    """The covers of one attack card, made on first use: there are 2,700 in all."""

    def __init__(self, target: Card) -> None:
        self.target = target

    def __missing__(self, bit: Cards) -> Move:
        move = self[bit] = cover(self.target, bit.bit_length() - 1)
        return move


_ATTACKS: Final = _Attacks()
_COVERS: Final = tuple(_Covers(target) for target in range(52))


def legal_moves(public: Public, seat: Seat, hand: Cards) -> list[Move]:
    """Every move that the seat may make now, with attacks and transfers as single cards."""
    moves: list[Move] = []
    if public.durak is not None:
        return moves
    throwable = 0
    if not public.table:
        if seat == public.lead:
            throwable = hand
            if public.may_decline:
                moves.append(DECLINE)
    elif seat == public.defender:
        if public.uncovered and not public.taking:
            moves = _defences(public, hand)
    elif seat == public.turn:  # the first waiting attacker, at a settled table
        throwable = hand & public.ranks
        moves.append(DONE)
    elif seat in public.attackers and public.is_waiting(seat):
        if public.rules.order == "race" or seat == public.waiting()[0]:
            throwable = hand & public.ranks
        if public.settled:
            moves.append(DONE)

    if throwable:
        for quarter in _QUARTERS:
            moves += _ATTACKS[throwable & quarter]
    if public.rules.swap and _may_swap(public, hand):
        moves.append(SWAP)
    return moves


def _may_swap(public: Public, hand: Cards) -> bool:
    """The lowest trump is still hidden unless it has been played, shown or swapped."""
    return public.trump_card is not None and bool((hand & public.hidden) >> public.lowest_trump & 1)


def _defences(public: Public, hand: Cards) -> list[Move]:
    moves = [TAKE]
    laws = public.laws
    beaters = laws.beaters[public.defender]
    uncovered = public.uncovered
    while uncovered:
        target = uncovered.bit_length() - 1
        uncovered ^= 1 << target
        covers, cards = _COVERS[target], hand & beaters[target]
        while cards:
            bit = cards & -cards
            moves.append(covers[bit])
            cards ^= bit

    if laws.passing[public.defender] and public.table == public.uncovered and public.passing:
        cards, spare = hand & public.ranks, transfer_room(public)
        if spare > 0:
            moves += [_TRANSFERS[card] for card in each(cards)]
        if spare >= 0 and public.passing is Passing.SHOW:
            trumps = cards & SUIT_CARDS[public.trump] & ~public.shown
            moves += [_SHOWS[card] for card in each(trumps)]
    return moves


def transfer_room(public: Public) -> int:
    """How many cards a transfer may add; negative if the next defender cannot face even these."""
    foe = public.first_foe(public.defender)
    return -1 if foe is None else min(public.counts[foe], public.laws.reach[foe]) - public.attacks


def most_at_once(public: Public, seat: Seat, kind: Kind) -> int:
    """The most cards that one attack or transfer may have now."""
    return transfer_room(public) if kind is Kind.TRANSFER else public.room(seat)


def grouped_moves(public: Public, seat: Seat, singles: list[Move]) -> list[Move]:
    """The legal attacks and transfers of several cards, given the seat's `legal_moves`."""
    kind = Kind.TRANSFER if seat == public.defender else Kind.ATTACK
    # A lead is of one rank. After it, every playable card has a rank that is on the table.
    groups: dict[int, list[Card]] = {}
    for move in singles:
        if move.kind is kind:
            card = move.cards[0]
            groups.setdefault(0 if public.table else rank_of(card), []).append(card)
    most = most_at_once(public, seat, kind)
    return [
        Move(kind, cards)
        for group in groups.values()
        for size in range(2, min(most, len(group)) + 1)
        for cards in combinations(group, size)
    ]
