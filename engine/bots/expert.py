"""`expert` before the endgame: the habits of `casual`, corrected by counting the cards."""

from engine.bots.casual import casual_move, cheapest_covers, lay, playable
from engine.bots.prices import cheapest, price
from engine.cards import (
    RANK_CARDS,
    SUIT_CARDS,
    Card,
    Cards,
    Seat,
    each,
    rank_of,
    suit_of,
)
from engine.moves import DONE, SWAP, TAKE, Kind, Move, attack, cover
from engine.view import View

# In ranks: how much dearer or cheaper each of these makes a card to play.
PAIR_LED = -3.5
EASILY_BEATEN = 4.0
INVITES_THROW_IN = 4.0
SPLITS_PAIR = 2.0

# In worth, which runs from 0 to 1 for plain cards and from 1 to 2 for trumps.
AVERAGE_DRAW = 0.8
KEEPING_THE_LEAD = 1.0
LOW_TRUMP = 1.3
LATE_LOW_TRUMP = 1.5

SHORT_TALON = 8
LAST_DRAWS = 4


def expert_move(view: View) -> Move:
    legal, habit = view.legal(), casual_move(view)
    if len(legal) == 1 or habit == SWAP or habit.kind in (Kind.TRANSFER, Kind.SHOW):
        return habit
    if TAKE in legal:
        return _defend(view)
    if not view.public.table:
        return _lead(view) if view.hand & ~SUIT_CARDS[view.public.trump] else habit
    return _throw_in(view, legal) if view.public.talon and DONE in legal else habit


def holds_any(view: View, seat: Seat, cards: Cards) -> float:
    """The chance that another seat holds one of these cards."""
    public = view.public
    if public.known[seat] & cards:
        return 1.0
    pool, wanted = view.unseen.bit_count(), (view.unseen & cards).bit_count()
    misses = 1.0
    for drawn in range(public.counts[seat] - public.known[seat].bit_count()):
        misses *= max(0, pool - wanted - drawn) / (pool - drawn)
    return 1 - misses


def _worth(view: View, card: Card) -> float:
    """The share of the plain cards still in play that are of a lower rank, plus one for a trump."""
    public = view.public
    plain = public.rules.cards & ~public.discard & ~SUIT_CARDS[public.trump]
    lower = plain & (1 << rank_of(card) * 4) - 1
    return lower.bit_count() / max(1, plain.bit_count()) + (suit_of(card) == public.trump)


def _lead(view: View) -> Move:
    public = view.public
    trumps = SUIT_CARDS[public.trump]
    plain = view.hand & ~trumps

    def cost(card: Card) -> float:
        beaten = holds_any(view, public.defender, public.beaters[card] & ~trumps)
        together = min((plain & RANK_CARDS[rank_of(card)]).bit_count(), public.room(view.seat))
        return price(card, public.trump) + PAIR_LED * together + EASILY_BEATEN * beaten

    return lay(view, Kind.ATTACK, plain & RANK_CARDS[rank_of(min(each(plain), key=cost))])


def _throw_in(view: View, legal: list[Move]) -> Move:
    """Any plain card; and a low trump, which costs the defender a higher one or the table."""
    public, matching = view.public, playable(legal, Kind.ATTACK)
    if not matching:
        return DONE
    card = cheapest(matching, public.trump)
    if public.taking:
        limit = AVERAGE_DRAW if public.talon > SHORT_TALON else 1
    else:
        limit = LOW_TRUMP if public.talon > SHORT_TALON else LATE_LOW_TRUMP
    return attack(card) if _worth(view, card) < limit else DONE


def _defend(view: View) -> Move:
    public, covers = view.public, cheapest_covers(view)
    if covers is None:
        return TAKE
    target = covers[0].target
    assert target is not None

    def cost(card: Card) -> float:
        rank = RANK_CARDS[rank_of(card)]
        risk = sum(holds_any(view, seat, rank & ~public.ranks) for seat in public.attackers)
        paired = (view.hand & rank).bit_count() > 1
        return price(card, public.trump) + INVITES_THROW_IN * risk + SPLITS_PAIR * paired

    needed_later = sum(move.mask for move in covers[1:])
    card = min(each(view.hand & public.beaters[target] & ~needed_later), key=cost)
    taking_gains = _worth(view, card) + sum(
        _worth(view, taken) - AVERAGE_DRAW for taken in each(public.table)
    )
    if public.talon > LAST_DRAWS and taking_gains > KEEPING_THE_LEAD:
        return TAKE
    return cover(target, card)
