"""`expert` before the endgame: the habits of `casual`, corrected by counting the cards."""

from engine.bots.casual import casual_move, cheapest_covers, lay, playable
from engine.bots.prices import by_price, price
from engine.cards import BEATERS, RANK_CARDS, SUIT_CARDS, Card, Cards, Seat, each, rank_of
from engine.moves import DONE, SWAP, TAKE, Kind, Move, attack, cover
from engine.view import View

# Each is measured in ranks: how much dearer a card it makes worth playing.
PAIR_BONUS = 2.0
LATE_PAIR_BONUS = 4.0
UNBEATEN_BONUS = 2.0
THROW_IN_RISK = 4.0
# With this few cards left to draw, shedding cards matters more than keeping good ones.
SHORT_TALON = 4
# A card is kept from a taker if it beats this share of the plain cards still in play.
GIFT_LIMIT = 0.7
THROW_LIMIT = 0.8


def expert_move(view: View) -> Move:
    legal, public = view.legal(), view.public
    if len(legal) == 1 or SWAP in legal:
        return casual_move(view)
    if TAKE in legal:
        return _defend(view)
    if not public.table:
        return _lead(view)
    return _throw_in(view, legal) if public.talon and DONE in legal else casual_move(view)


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


def _standing(view: View, card: Card) -> float:
    """The share of the plain cards still in play that are of a lower rank."""
    public = view.public
    plain = public.rules.cards & ~public.discard & ~SUIT_CARDS[public.trump]
    return (plain & (1 << rank_of(card) * 4) - 1).bit_count() / max(1, plain.bit_count())


def _lead(view: View) -> Move:
    public = view.public
    trumps = SUIT_CARDS[public.trump]
    pair_bonus = PAIR_BONUS if public.talon > SHORT_TALON else LATE_PAIR_BONUS

    def group(card: Card) -> Cards:
        return view.hand & RANK_CARDS[rank_of(card)] & ~trumps or 1 << card

    def cost(card: Card) -> float:
        beaten = holds_any(view, public.defender, BEATERS[public.trump][card] & ~trumps)
        fitting = min(group(card).bit_count(), public.room(view.seat))
        return price(card, public.trump) - pair_bonus * fitting + UNBEATEN_BONUS * beaten

    if not view.hand & ~trumps:
        return casual_move(view)
    return lay(view, Kind.ATTACK, group(min(each(view.hand & ~trumps), key=cost)))


def _throw_in(view: View, legal: list[Move]) -> Move:
    public = view.public
    plain = playable(legal, Kind.ATTACK) & ~SUIT_CARDS[public.trump]
    limit = GIFT_LIMIT if public.taking else THROW_LIMIT
    spare = [card for card in each(plain) if _standing(view, card) < limit]
    if public.talon <= SHORT_TALON:
        spare = list(each(plain))
    return attack(spare[0]) if spare else DONE


def _defend(view: View) -> Move:
    public, habit = view.public, casual_move(view)
    if habit.target is None:
        return habit
    target = habit.target

    def leaves_covers(card: Card) -> bool:
        rest = view.copy()
        rest.hand ^= 1 << card
        rest.public.uncovered ^= 1 << target
        return cheapest_covers(rest) is not None

    def cost(card: Card) -> float:
        # A new rank on the table invites more cards.
        invited = RANK_CARDS[rank_of(card)] & ~public.ranks
        risk = sum(holds_any(view, seat, invited) for seat in public.attackers)
        return price(card, public.trump) + THROW_IN_RISK * risk

    beaters = by_price(view.hand & BEATERS[public.trump][target], public.trump)
    return cover(target, min(filter(leaves_covers, beaters), key=cost))
