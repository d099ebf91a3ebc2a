"""Everything about a game that all seats know, and the one function that advances it.

Who acts, when a bout closes and how many cards each seat draws all follow from public facts. Only
*which* cards are dealt and drawn is secret, so hosts, clients, bots and replays share this class.
"""

from dataclasses import dataclass
from functools import cache
from typing import ClassVar, Final, Self

from engine.cards import SUIT_CARDS, Card, Cards, Seat, Suit, mask_of
from engine.laws import Beaters, Laws, Passing, laws_of
from engine.moves import Kind, Move
from engine.opening import Opening
from engine.rules import Rules

type Play = tuple[Seat, Move]
type Pair = tuple[Card, Card | None]  # an attack card and its cover
type Draws = list[tuple[Seat, int]]  # who draws how many, in order

CEILING: Final = 6
FIRST_BOUT_CEILING: Final = 5
NO_CEILING: Final = 52
# Three seats, or two with transfer, can pass the same cards round for ever.
IDLE_TAKES_TO_DRAW: Final = 40

# Looking a member up on its enum costs as much as the rest of a move.
_TRANSFER: Final = Kind.TRANSFER
_TAKE: Final = Kind.TAKE
_DONE: Final = Kind.DONE
LAYING: Final = (Kind.ATTACK, Kind.TRANSFER)  # the kinds that put attack cards down


@dataclass(slots=True)
class Public:
    """Made by `engine.start.public_at`. Only `advance` changes it."""

    is_watched: ClassVar[bool] = False  # for false cards; see `engine.cheating`

    opening: Opening
    rules: Rules
    laws: Laws
    trump: Suit
    # For each seat, the others clockwise from its left, less its partners.
    rivals: tuple[tuple[Seat, ...], ...]
    trump_card: Card | None  # turned up under the talon
    talon: int
    counts: list[int]
    known: list[Cards]  # for each seat, its cards that everyone has seen
    hidden: Cards  # never shown: in the talon, or in a hand and not known
    discard: Cards
    bouts: int
    may_decline: bool
    idle_takes: int = 0
    past: tuple[Play, ...] = ()  # the log up to this bout, or up to its last catch
    durak: tuple[Seat, ...] | None = None  # once the game is over; empty for a draw

    lead: Seat = 0
    defender: Seat = 0
    attackers: tuple[Seat, ...] = ()
    turn: Seat = 0  # whom a referee would ask
    ceiling: int = NO_CEILING
    reach: int = 0  # the most cards that the defender can face: usually their whole hand
    plays: tuple[Play, ...] = ()  # this bout's moves, less any that a catch has undone
    restated: int = 0  # how many of them are in `past` too
    table: Cards = 0
    ranks: Cards = 0  # every card that matches the table, and so can be thrown in
    uncovered: Cards = 0
    attacks: int = 0
    taking: bool = False
    said_done: int = 0  # a bit for each seat
    shown: Cards = 0

    @classmethod
    def laid_out(cls, opening: Opening) -> Self:
        """Before the first move."""
        rules, first_bout = opening.rules, opening.bouts == 0
        turned_up = 0 if opening.trump_card is None else 1 << opening.trump_card
        public = cls(
            opening=opening,
            rules=rules,
            laws=laws_of(rules, opening.trump, len(opening.counts)),
            trump=opening.trump,
            rivals=_rivals(len(opening.counts), rules.teams),
            trump_card=opening.trump_card,
            talon=opening.talon,
            counts=list(opening.counts),
            known=list(opening.known),
            hidden=rules.cards & ~(opening.discard | turned_up | sum(opening.known)),
            discard=opening.discard,
            bouts=opening.bouts,
            may_decline=rules.decline and first_bout,
            ceiling=CEILING if rules.ceiling else NO_CEILING,
        )
        if rules.first_bout_five and first_bout:
            public.ceiling = FIRST_BOUT_CEILING
        public.durak = public._losers()
        if public.durak is None:
            public._hand_lead_to(opening.lead)
        return public

    def copy(self) -> Public:
        # Positional, because search copies a state for every move that it tries.
        return Public(
            self.opening, self.rules, self.laws, self.trump, self.rivals, self.trump_card,
            self.talon, self.counts[:], self.known[:], self.hidden, self.discard, self.bouts,
            self.may_decline, self.idle_takes, self.past, self.durak, self.lead, self.defender,
            self.attackers, self.turn, self.ceiling, self.reach, self.plays, self.restated,
            self.table, self.ranks, self.uncovered, self.attacks, self.taking, self.said_done,
            self.shown,
        )  # fmt: skip

    def honest(self) -> Public:
        """The position as it is for those who neither cheat nor look for cheats."""
        return self

    @property
    def seats(self) -> int:
        return len(self.counts)

    @property
    def log(self) -> tuple[Play, ...]:
        """Every move since the opening."""
        return self.past + self.plays[self.restated :]

    @property
    def settled(self) -> bool:
        """The table has cards, and all are covered or the defender is taking."""
        return self.table != 0 and (self.taking or not self.uncovered)

    @property
    def lowest_trump(self) -> Card:
        return self.rules.lowest_rank * 4 + self.trump

    @property
    def beaters(self) -> Beaters:
        """For each card, every card with which the defender could cover it."""
        return self.laws.beaters[self.defender]

    @property
    def passing(self) -> Passing:
        """How the defender may pass an attack on in this bout."""
        is_barred = not (self.bouts or self.rules.first_bout_transfer)
        return Passing.OFF if is_barred else self.laws.passing[self.defender]

    @property
    def burnt(self) -> Cards:
        """The card that a take would leave behind, if any."""
        if not (self.laws.burns[self.defender] and self.talon):
            return 0
        cards = mask_of(card for card, _ in pairs(self.plays)) & ~SUIT_CARDS[self.trump]
        return cards & -cards

    def held(self, seat: Seat, received: Cards) -> Cards:
        """A seat's hand now, given every card that it was dealt and has drawn."""
        return received & self.hidden | self.known[seat]

    def fate(self, seat: Seat) -> float | None:
        """The seat's chance of escaping, once nothing can change it. A draw counts half."""
        if self.durak is not None:
            return float(seat not in self.durak) if self.durak else 0.5
        return None if self.counts[seat] or self.table or self.rules.teams else 1.0

    def team_of(self, seat: Seat) -> tuple[Seat, ...]:
        """The seat with any partners."""
        return tuple(each for each in range(self.seats) if each not in self.rivals[seat])

    def first_foe(self, seat: Seat) -> Seat | None:
        for other in self.rivals[seat]:
            if self.counts[other]:
                return other
        return None

    def room(self, seat: Seat) -> int:
        """How many more cards this attacker may put down."""
        ceiling = self.ceiling
        if self.rules.free_helpers:
            if seat != self.lead:
                return self.reach - self.attacks
            ceiling += sum(
                len(move.cards) for by, move in self.plays if by != seat and move.kind in LAYING
            )
        return (self.reach if self.reach < ceiling else ceiling) - self.attacks

    def can_add(self, attacker: Seat) -> bool:
        """What the seat holds plays no part: passing for it would show its hand."""
        if self.attacks >= self.reach or not self.counts[attacker]:
            return False
        return self.attacks < self.ceiling or self.room(attacker) > 0

    def is_waiting(self, attacker: Seat) -> bool:
        return not self.said_done >> attacker & 1 and self.can_add(attacker)

    def waiting(self) -> list[Seat]:
        """The attackers who may still add, in order."""
        return [seat for seat in self.attackers if self.is_waiting(seat)]

    def awaited(self) -> list[Seat]:
        """The seats without whom the game cannot go on."""
        if self.durak is not None:
            return []
        return self.waiting() if self.settled else [self.turn]

    def advance(self, seat: Seat, move: Move) -> Draws | None:
        """Plays a legal move, unchecked. If the bout closes, says who draws how many cards."""
        self.plays += ((seat, move),)
        kind = move.kind
        if move.laid:
            cards = move.mask
            self.known[seat] &= move.others
            self.hidden &= move.others
            self.counts[seat] -= move.laid
            self.table |= cards
            self.may_decline = False
            if move.target is None:
                self.uncovered |= cards
                self.ranks |= move.ranks
                self.attacks += move.laid
            else:
                self.uncovered ^= 1 << move.target
                if not self.laws.hides_covers[seat]:
                    self.ranks |= move.ranks
                self.said_done = 0
            if kind is _TRANSFER:
                self._pass_on(seat)
        elif kind is _DONE:
            self.said_done |= 1 << seat
        elif kind is _TAKE:
            self.taking = True
            self.said_done = 0
            if not self.rules.pile_on:
                return self._close()
        else:
            self._play_house_rule(seat, move)
            return None

        if self.uncovered and not self.taking:
            self.turn = self.defender
            return None
        for attacker in self.attackers:
            if not self.said_done >> attacker & 1 and self.can_add(attacker):
                self.turn = attacker
                return None
        return self._close()

    def _hand_lead_to(self, lead: Seat) -> None:
        """Chooses the defender, and fixes the list of attackers."""
        defender = self.first_foe(lead)
        assert defender is not None
        counts = self.counts
        attackers: tuple[Seat, ...] = (lead,)
        throwers = self.rules.throwers
        if throwers != "attacker":
            for foe in self.rivals[defender]:
                if counts[foe]:
                    if foe != lead:
                        attackers += (foe,)
                    if throwers == "neighbours":
                        break
        self.lead = lead
        self.defender = defender
        self.attackers = attackers
        reach = self.laws.reach[defender]
        self.reach = counts[defender] if counts[defender] < reach else reach
        self.turn = defender if self.table else lead

    def _play_house_rule(self, seat: Seat, move: Move) -> None:
        if move.kind is Kind.SWAP:
            assert self.trump_card is not None
            self.known[seat] |= 1 << self.trump_card
            self.trump_card = self.lowest_trump
            self.hidden &= ~(1 << self.trump_card)
        elif move.kind is Kind.DECLINE:
            self.may_decline = False
            self._hand_lead_to(self.defender)
        else:
            self.shown |= move.mask
            self.known[seat] |= move.mask
            self.hidden &= move.others
            self._pass_on(seat)

    def _pass_on(self, defender: Seat) -> None:
        self.said_done = 0
        self._hand_lead_to(defender)

    def _close(self) -> Draws | None:
        defender = self.defender
        taken = self.taking
        if taken:
            cards = self.table
            if self.laws.burns[defender]:
                cards ^= self.burnt
                self.discard |= self.burnt
            self.known[defender] |= cards
            self.counts[defender] += cards.bit_count()
        else:
            self.discard |= self.table
        draws = self._refill() if self.talon else []
        self.idle_takes = self.idle_takes + 1 if taken and not draws else 0
        self.bouts += 1
        self.ceiling = CEILING if self.rules.ceiling else NO_CEILING
        self.past += self.plays[self.restated :]
        self.plays, self.restated = (), 0
        self.table = self.ranks = self.uncovered = self.attacks = self.said_done = self.shown = 0
        self.taking = False

        if 0 in self.counts:
            self.durak = self._losers()
            if self.durak == () and not self.rules.draws:
                self.durak = self.team_of(defender)
        if self.durak is None:
            if self.idle_takes >= IDLE_TAKES_TO_DRAW:
                self.durak = ()
            else:
                self._hand_lead_to(self._next_lead(taken))
        return draws

    def _refill(self) -> Draws:
        defender = self.defender
        counts = self.counts
        order = []
        seats = len(counts)
        for seat, move in self.plays:
            if seat != defender and seat not in order and move.kind in LAYING:
                order.append(seat)
                if len(order) == seats - 1:
                    break
        if len(order) < seats - 1:
            for step in range(1, seats):
                seat = (defender + step) % seats
                if counts[seat] and seat not in order:
                    order.append(seat)
        order.append(defender)

        draws: Draws = []
        hand_size = self.laws.hand_size
        for seat in order:
            wanted = hand_size[seat] - counts[seat]
            if wanted <= 0:
                continue
            drawn = wanted if wanted < self.talon else self.talon
            draws.append((seat, drawn))
            counts[seat] += drawn
            self.talon -= drawn
            if not self.talon:
                if self.trump_card is not None:
                    self.known[seat] |= 1 << self.trump_card
                    self.trump_card = None
                break
        return draws

    def _losers(self) -> tuple[Seat, ...] | None:
        """Between bouts: the last seat or team with cards, none for a draw, or None to play on."""
        for seat, count in enumerate(self.counts):
            if count:
                return self.team_of(seat) if self.first_foe(seat) is None else None
        return ()

    def _next_lead(self, taken: bool) -> Seat:
        seat = self.defender
        if taken and not self.laws.keeps_lead[seat]:
            foe = self.first_foe(seat)
            assert foe is not None
            return foe
        while not self.counts[seat]:
            seat = (seat + (2 if self.rules.teams else 1)) % self.seats
        return seat


def pairs(plays: tuple[Play, ...]) -> list[Pair]:
    """The table that a bout's plays make: each attack card, in the order played, and its cover."""
    covers = {move.target: move.cards[0] for _, move in plays if move.kind is Kind.COVER}
    attacks = [card for _, move in plays if move.kind in LAYING for card in move.cards]
    return [(card, covers.get(card)) for card in attacks]


@cache
def _rivals(seats: int, teams: bool) -> tuple[tuple[Seat, ...], ...]:
    steps = range(1, seats, 2 if teams else 1)
    return tuple(tuple((seat + step) % seats for step in steps) for seat in range(seats))
