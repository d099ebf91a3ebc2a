"""`casual`: sound habits and no memory. Cheap cards go first, pairs together, and trumps last."""

from engine.bots.prices import by_price, cheapest
from engine.cards import RANK_CARDS, RANKS, SUIT_CARDS, Card, Cards, rank_of
from engine.legal import most_at_once
from engine.moves import DONE, SWAP, TAKE, Kind, Move, cover
from engine.view import View

# While there are cards to draw, these are worth more in the hand than on the table.
HIGH_CARDS = sum(RANK_CARDS[RANKS.index("Q") :])
# With this many cards still to draw, a lone attack card is not worth a high trump.
LONG_TALON = 12


def casual_move(view: View) -> Move:
    legal = view.legal()
    if len(legal) == 1:
        return legal[0]
    if SWAP in legal:
        return SWAP
    if TAKE in legal:
        return _defend(view, legal)
    return _throw_in(view, legal) if view.public.table else _lead(view)


def playable(legal: list[Move], kind: Kind) -> Cards:
    """The cards that can be played in this way."""
    return sum({move.mask for move in legal if move.kind is kind})


def lay(view: View, kind: Kind, cards: Cards) -> Move:
    """An attack or a transfer with as many of these cards as fit, the cheapest first."""
    most = most_at_once(view.public, view.seat, kind)
    return Move(kind, tuple(by_price(cards, view.public.trump)[:most]))


def cheapest_covers(view: View) -> list[Move] | None:
    """A cover for every uncovered card, the hardest first, or None if the hand has too few."""
    public, free = view.public, view.hand
    trump, beaters = public.trump, public.beaters
    chosen: dict[Card, Card] = {}

    def find(target: Card, tried: set[Card]) -> bool:
        """Under some charms, a harder card must make do with another cover."""
        nonlocal free
        if cards := free & beaters[target]:
            chosen[target] = cheapest(cards, trump)
            free ^= 1 << chosen[target]
            return True
        tried.add(target)
        for other, card in list(chosen.items()):
            if other not in tried and beaters[target] >> card & 1 and find(other, tried):
                chosen[target] = card
                return True
        return False

    if all(find(target, set()) for target in reversed(by_price(public.uncovered, trump))):
        return [cover(target, card) for target, card in chosen.items()]
    return None


def _lead(view: View) -> Move:
    trump = view.public.trump
    cards = view.hand & RANK_CARDS[rank_of(cheapest(view.hand, trump))]
    if cards != view.hand or view.public.talon:
        cards = cards & ~SUIT_CARDS[trump] or cards
    return lay(view, Kind.ATTACK, cards)


def _throw_in(view: View, legal: list[Move]) -> Move:
    public = view.public
    cards = playable(legal, Kind.ATTACK)
    spare = cards & ~SUIT_CARDS[public.trump]
    if public.talon:
        spare &= ~HIGH_CARDS
    elif cards == view.hand:
        spare = cards
    if not spare and DONE in legal:
        return DONE
    return lay(view, Kind.ATTACK, spare or 1 << cheapest(cards, public.trump))


def _defend(view: View, legal: list[Move]) -> Move:
    public = view.public
    trumps, passing = SUIT_CARDS[public.trump], playable(legal, Kind.TRANSFER)
    if passing & ~trumps:
        return lay(view, Kind.TRANSFER, passing & ~trumps)
    for move in legal:
        if move.kind is Kind.SHOW:
            return move
    covers = cheapest_covers(view)
    if covers is None:
        return lay(view, Kind.TRANSFER, passing) if passing else TAKE
    wasteful = covers[0].mask & trumps & HIGH_CARDS and public.table.bit_count() == 1
    return TAKE if wasteful and public.talon >= LONG_TALON else covers[0]
