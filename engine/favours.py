"""The charms that change a deal. They need no chance, so a shuffle still proves the deal."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.cards import SUIT_CARDS, Card, Cards, Seat, Suit, each
from engine.charms import Charm, Charms


@dataclass
class Favours:
    """The cards as they were dealt, which `grant` changes in place."""

    trump: Suit
    hands: list[Cards]
    talon: list[Card]  # in drawing order
    known: list[Cards]
    lead: Seat | None

    def grant(self, seat: Seat, charms: Charms) -> None:
        trumps, neighbour = SUIT_CARDS[self.trump], (seat + 1) % len(self.hands)
        for _ in range(2 * (Charm.TURNIP in charms)):
            self._upgrade(seat, self._best(neighbour, ~trumps))
        if Charm.MAGPIE in charms:
            self._upgrade(seat, self._best(neighbour, trumps))
        if Charm.PIKE in charms:
            self._upgrade(seat, max(self._elsewhere(seat, trumps), default=None))
        for _ in range(2 * (Charm.HORSESHOE in charms)):
            self._upgrade(seat, next(self._elsewhere(seat, trumps), None))

    def show(self, seat: Seat, charms: Charms) -> None:
        """Once every hand is final."""
        if Charm.SAUCER in charms:
            neighbour = (seat + 1) % len(self.hands)
            self.known[neighbour], self.lead = self.hands[neighbour], seat

    def _best(self, seat: Seat, among: Cards) -> Card | None:
        return max(each(self.hands[seat] & ~self.known[seat] & among), default=None)

    def _elsewhere(self, seat: Seat, wanted: Cards) -> Iterator[Card]:
        """In the talon, though never its last card; and failing that in the other hands."""
        others = sum(self.hands) & ~self.hands[seat] & ~sum(self.known)
        return (card for card in (*self.talon[:-1], *each(others)) if wanted >> card & 1)

    def _upgrade(self, seat: Seat, card: Card | None) -> None:
        """The card changes places with the seat's lowest plain one, if that is a gain."""
        spare = self.hands[seat] & ~self.known[seat] & ~SUIT_CARDS[self.trump]
        lowest = min(each(spare), default=None)
        if card is None or lowest is None or (card < lowest and card & 3 != self.trump):
            return
        both = 1 << card | 1 << lowest
        self.hands = [hand ^ both if hand & both else hand for hand in self.hands]
        self.talon = [lowest if each == card else each for each in self.talon]
