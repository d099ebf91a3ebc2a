"""What every seat is told as a game begins. With the moves, it rebuilds the public state."""

from dataclasses import dataclass

from engine.cards import Card, Cards, Seat, Suit, suit_of
from engine.rules import Rules


class DealError(ValueError):
    """A position that cannot arise."""


@dataclass(frozen=True, slots=True)
class Opening:
    rules: Rules
    trump: Suit
    trump_card: Card | None
    talon: int
    counts: tuple[int, ...]
    known: tuple[Cards, ...]
    lead: Seat
    dealer: Seat
    discard: Cards = 0
    bouts: int = 0

    def check(self) -> None:
        """Raises a `ValueError` that names the fault. Call it on whatever comes from outside."""
        seats, deck = len(self.counts), self.rules.cards
        self.rules.check_seats(seats)
        if not (0 <= self.lead < seats and 0 <= self.dealer < seats):
            raise DealError(f"the lead and the dealer must be seats from 0 to {seats - 1}")
        if self.trump not in range(4) or min(self.talon, self.bouts, *self.counts) < 0:
            raise DealError("a number is out of range")
        if (self.trump_card is not None) != (self.talon > 0 and not self.rules.named_trump):
            raise DealError("a card is turned up only under a talon, when trumps are not named")
        seen = [self.discard, *self.known]
        if self.trump_card is not None:
            if self.trump_card not in range(52) or suit_of(self.trump_card) != self.trump:
                raise DealError("the talon's last card is turned up, so it must be a trump")
            seen.append(1 << self.trump_card)
        if any(cards & ~deck for cards in seen):
            raise DealError("a card is outside the deck")
        if sum(seen).bit_count() != sum(cards.bit_count() for cards in seen):
            raise DealError("a card is in two places")
        if len(self.known) != seats or any(
            cards.bit_count() > count for cards, count in zip(self.known, self.counts, strict=True)
        ):
            raise DealError("the known cards do not fit the hands")
        if sum(self.counts) + self.talon + self.discard.bit_count() != self.rules.deck:
            raise DealError("the cards do not add up to the deck")
        if not self.counts[self.lead] and any(self.counts):
            raise DealError(f"seat {self.lead} cannot lead, because it has no cards")
