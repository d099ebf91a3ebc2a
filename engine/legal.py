"""The one function that lists a seat's legal moves, and the moves of several cards built on it."""

from collections.abc import Callable
from functools import cache, partial
from itertools import combinations
from typing import Final

from engine.cards import RANK_CARDS, SUIT_CARDS, Card, Cards, Seat, each, rank_of
from engine.cheating import Watched
from engine.laws import Passing
from engine.moves import DECLINE, DONE, SWAP, TAKE, Kind, Move, attack, catch, cover, show, transfer
from engine.public import Public, pairs

# Moves of one card are made once and shared.
_SINGLE_ATTACKS: Final = tuple(attack(card) for card in range(52))
_TRANSFERS: Final = tuple(transfer(card) for card in range(52))
_SHOWS: Final = tuple(show(card) for card in range(52))
_MOST_KEPT: Final = 1024


class _Moves(dict[Cards, tuple[Move, ...]]):
    """For a set of cards, one move with each. Most sets are small, and come again and again."""

    def __init__(self, make: Callable[[Card], Move], most: int = _MOST_KEPT) -> None:
        self._make, self._most = make, most

    def __missing__(self, cards: Cards) -> tuple[Move, ...]:
        if len(self) >= self._most:
            self.clear()
        moves = self[cards] = tuple(map(self._make, each(cards)))
        return moves


_ATTACKS: Final = _Moves(_SINGLE_ATTACKS.__getitem__, 32 * _MOST_KEPT)
_COVERS: Final = tuple(_Moves(cache(partial(cover, target))) for target in range(52))
# Whole hands seldom come again, so they are looked up a quarter of the deck at a time.
_LOW, _LOWISH, _HIGHISH, _HIGH = (((1 << 13) - 1) << start for start in range(0, 52, 13))


def legal_moves(public: Public, seat: Seat, hand: Cards) -> list[Move]:
    """Every move that the seat may make now, with attacks and transfers as single cards."""
    if not public.table:
        moves = _leads(public, hand) if seat == public.lead and public.durak is None else []
    elif public.is_watched:
        assert isinstance(public, Watched)
        moves = _watched_moves(public, seat, hand)
    elif seat == public.defender:
        moves = _defences(public, hand) if public.uncovered and not public.taking else []
    elif seat == public.turn:  # the first waiting attacker, at a settled table
        moves = [DONE, *_ATTACKS[hand & public.ranks]]
    elif seat in public.attackers and public.is_waiting(seat):
        moves = [DONE] if public.settled else []
        if public.rules.order == "race" or seat == public.waiting()[0]:
            moves += _ATTACKS[hand & public.ranks]
    else:
        moves = []
    if public.rules.swap and _may_swap(public, hand):
        moves.append(SWAP)
    return moves


def _leads(public: Public, hand: Cards) -> list[Move]:
    moves = [
        *_ATTACKS[hand & _LOW], *_ATTACKS[hand & _LOWISH],
        *_ATTACKS[hand & _HIGHISH], *_ATTACKS[hand & _HIGH],
    ]  # fmt: skip
    return [DECLINE, *moves] if public.may_decline else moves


def _watched_moves(public: Watched, seat: Seat, hand: Cards) -> list[Move]:
    """Under `cheating`, once the bout has been opened."""
    moves: list[Move] = []
    waiting, may_cheat = public.waiting(), public.may_cheat(seat)
    if seat == public.defender:
        if not public.settled:
            moves = _defences(public, hand)
            for target in each(public.uncovered if may_cheat else 0):
                moves += _COVERS[target][hand & ~public.beaters[target]]
    elif seat in waiting[: None if public.rules.order == "race" else 1] and public.room(seat) > 0:
        moves += _ATTACKS[hand if may_cheat else hand & public.ranks]
    if public.settled and seat in waiting:
        moves.append(DONE)
    return moves + [catch(card) for card in each(public.suspects(seat))]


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
        moves += _COVERS[target][hand & beaters[target]]

    if laws.passing[public.defender] and public.table == public.uncovered and public.passing:
        cards, spare = hand & public.ranks, transfer_room(public)
        if public.rules.cheating:  # false cards may have brought other ranks
            cards &= RANK_CARDS[rank_of(pairs(public.plays)[0][0])]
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
    """The honest attacks and transfers of several cards, given the seat's `legal_moves`."""
    kind = Kind.TRANSFER if seat == public.defender else Kind.ATTACK
    # A lead is of one rank. After it, every playable card has a rank that is on the table.
    groups: dict[int, list[Card]] = {}
    for move in singles:
        if move.kind is kind and (move.mask & public.ranks or not public.table):
            card = move.cards[0]
            groups.setdefault(0 if public.table else rank_of(card), []).append(card)
    most = most_at_once(public, seat, kind)
    return [
        Move(kind, cards)
        for group in groups.values()
        for size in range(2, min(most, len(group)) + 1)
        for cards in combinations(group, size)
    ]
