"""What a seat knows, as the bits that the network reads.

Suits are renamed, trumps first and the rest by what the hand holds in them, so that the network
learns each position once. Other seats are described by where they sit relative to this one.
"""

from typing import Final

from engine.bots.prices import dearest
from engine.bots.tells import Tells
from engine.bots.traits import TRAITS, traits
from engine.cards import RANK_CARDS, SPADES, SUIT_CARDS, Cards, Seat
from engine.charms import BINDING
from engine.laws import Passing
from engine.public import Public

WORD: Final = 52  # bits in each of a row's numbers
PLANES: Final = 17 + TRAITS  # The first numbers are sets of cards, and they end with the traits.
WORDS: Final = PLANES + 6
_SUIT: Final[int] = SUIT_CARDS[0]
_CHARM_BITS: Final = {charm: 1 << place for place, charm in enumerate(BINDING)}


class Suits:
    """The new place of each suit."""

    def __init__(self, public: Public, hand: Cards) -> None:
        keys = [(hand >> suit & _SUIT) << 2 | suit for suit in range(4)]
        keys[public.trump] = 1 << WORD + 2
        self.places = [0, 0, 0, 0]
        for suit in range(4):
            for key in keys:
                if key > keys[suit]:
                    self.places[suit] += 1
        self._spades, self._hearts, self._diamonds, self._clubs = self.places

    def card(self, card: int) -> int:
        return card & ~3 | self.places[card & 3]

    def cards(self, cards: Cards) -> Cards:
        return cards and (
            (cards & _SUIT) << self._spades
            | (cards >> 1 & _SUIT) << self._hearts
            | (cards >> 2 & _SUIT) << self._diamonds
            | (cards >> 3 & _SUIT) << self._clubs
        )


def rival_of(public: Public, seat: Seat) -> Seat:
    """The seat whose hand matters most in this bout."""
    return public.lead if seat == public.defender else public.defender


def encode(public: Public, seat: Seat, hand: Cards, tells: Tells, suits: Suits) -> list[int]:
    """`WORDS` numbers of `WORD` bits each."""
    trump, rival = public.trump, rival_of(public, seat)
    unseen, rivals_cards = public.hidden & ~hand, public.known[rival]
    if unseen.bit_count() == public.counts[rival] - rivals_cards.bit_count():
        unseen, rivals_cards = 0, rivals_cards | unseen
    seats = len(public.counts)
    others = [(seat + step) % seats for step in range(1, seats)]
    others = [other for other in others if public.counts[other]]
    left = right = across = 0
    for other in others:
        if other == rival:
            continue
        if other == others[0]:
            left = public.known[other]
        elif other == others[-1]:
            right = public.known[other]
        else:
            across |= public.known[other]

    target, useful = 0, hand & public.ranks
    if seat == public.defender and public.uncovered:
        hardest = dearest(public.uncovered, trump)
        target, useful = 1 << hardest, hand & public.beaters[hardest]
    planes = [
        hand, unseen, public.uncovered, target, public.table ^ public.uncovered, useful,
        public.known[seat], rivals_cards, left, right, across,
    ]  # fmt: skip
    row = [suits.cards(plane) for plane in planes]
    doubted = [suits.cards(plane & unseen) for plane in tells.doubted(rival)]
    likely = row[1] & ~(doubted[0] | doubted[1] | doubted[2] | doubted[3])
    upstarts = RANK_CARDS[public.rules.lowest_rank] if public.rules.low_beats_ace else 0
    row += [*doubted, *traits(row[0], row[2] | row[4], row[7], row[1], likely, upstarts)]
    row.append(_sizes(public, seat, rival))
    row.append(_bout(public, seat, rival, rivals_cards))
    row.append(_game(public, len(others)))
    row.append(_neighbours(public, seat, others[:4]))
    # The seats on the right come first, so that the nearest is always in the same place.
    row.append(_neighbours(public, seat, others[:0:-1][:3]) | _gauge(seats - 2, 6) << 40)
    row.append(_bends(public, seat, rival, suits))
    return row


def _gauge(amount: int, width: int) -> int:
    """As many bits as the amount, so that close amounts look alike."""
    return (1 << max(0, min(amount, width))) - 1


def _sizes(public: Public, seat: Seat, rival: Seat) -> int:
    talon = public.talon
    return (
        _gauge(public.counts[seat], 16)
        | _gauge(public.counts[rival], 14) << 16
        | _gauge(talon, 14) << 30
        | _gauge((talon - 13) // 2, 8) << 44
    )


def _bout(public: Public, seat: Seat, rival: Seat, rivals_cards: Cards) -> int:
    # Who will draw the last cards depends on how many the refill takes.
    wanted = 0
    for count, size in zip(public.counts, public.laws.hand_size, strict=True):
        wanted += max(0, size - count)
    return (
        _gauge(public.room(public.lead if seat == public.defender else seat), 7)
        | _gauge(public.attacks, 7) << 7
        | _gauge(public.counts[rival] - rivals_cards.bit_count(), 6) << 14
        | _gauge(public.talon - wanted + 4, 10) << 20
        | _gauge((public.idle_takes + 4) // 5, 8) << 30
        | int(public.taking) << 38
        | int(seat == public.defender) << 39
        | int(seat == public.lead) << 40
        | int(public.table == 0) << 41
        | int(public.uncovered != 0) << 42
        | int(public.may_decline) << 43
        | int(public.shown != 0) << 44
        | int(public.bouts == 0) << 45
        | _gauge(len(public.attackers) - 1, 6) << 46
    )


def _game(public: Public, others: int) -> int:
    turned_up = 0 if public.trump_card is None else 1 + (public.trump_card >> 2)
    return _gauge(turned_up, 13) | _gauge(others - 1, 6) << 13 | _options(public) << 19


def _options(public: Public) -> int:
    """A charm that lets one seat transfer looks like the option, while that seat defends."""
    rules, passing = public.rules, public.passing
    return (
        int(rules.deck == 24)
        | int(rules.deck == 52) << 1
        | int(not rules.pile_on) << 2
        | int(rules.throwers == "neighbours") << 3
        | int(rules.throwers == "attacker") << 4
        | int(not rules.ceiling) << 5
        | int(rules.free_helpers) << 6
        | int(passing > Passing.OFF) << 7
        | int(passing is Passing.SHOW) << 8
        | int(rules.swap) << 9
        | int(rules.teams) << 10
    )


def _bends(public: Public, seat: Seat, rival: Seat, suits: Suits) -> int:
    """The options that change what covers what or how a game ends, and two seats' charms."""
    rules = public.rules
    word = int(rules.proud_spades) << suits.places[SPADES]
    word |= int(rules.low_beats_ace) << 4 | int(not rules.draws) << 5
    if rules.charms:
        for shift, holder in (6, seat), (6 + len(BINDING), rival):
            for charm in rules.charms[holder]:
                word |= _CHARM_BITS.get(charm, 0) << shift
    return word


def _neighbours(public: Public, seat: Seat, others: list[Seat]) -> int:
    """Thirteen bits for each: the size of its hand, and its part in the bout."""
    word = shift = 0
    for other in others:
        word |= (
            _gauge(public.counts[other] - 1, 8)
            | int(other == public.defender) << 8
            | int(other == public.lead) << 9
            | int(other in public.attackers and public.is_waiting(other)) << 10
            | int(other in public.rivals[seat]) << 11
            | 1 << 12
        ) << shift
        shift += 13
    return word
