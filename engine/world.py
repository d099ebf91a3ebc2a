"""A game with its secrets: for the host, for search and for replays."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from engine.cards import Card, Cards, Seat, each, mask_of
from engine.legal import legal_moves
from engine.moves import Move
from engine.public import Draws, Public
from engine.refusal import IllegalMoveError, refusal
from engine.view import View


@dataclass(slots=True)
class World:
    public: Public
    # What each seat was dealt and has drawn. Where those cards went afterwards is public.
    received: list[Cards]
    # The talon as it first lay, bottom card first. `public.talon` says how much of it is left.
    stack: tuple[Card, ...]

    def copy(self) -> World:
        return World(self.public.copy(), self.received[:], self.stack)

    def hand(self, seat: Seat) -> Cards:
        return self.public.held(seat, self.received[seat])

    @property
    def hands(self) -> list[Cards]:
        return [self.hand(seat) for seat in range(self.public.seats)]

    @property
    def talon(self) -> list[Card]:
        """In drawing order."""
        cards = list(self.stack[: self.public.talon])
        if self.public.trump_card is not None:
            cards[0] = self.public.trump_card  # it may have been swapped
        return cards[::-1]

    def view(self, seat: Seat) -> View:
        """What that seat knows, on a copy of the public state."""
        return View(self.public.copy(), seat, self.hand(seat))

    def legal(self, seat: Seat) -> list[Move]:
        public = self.public
        return legal_moves(public, seat, self.received[seat] & public.hidden | public.known[seat])

    def play(self, seat: Seat, move: Move) -> Draws | None:
        """Plays a legal move, unchecked, and deals whatever is drawn."""
        top = self.public.talon
        draws = self.public.advance(seat, move)
        if draws:
            for drawer, count in draws:
                for card in self.stack[top - count : top]:
                    self.received[drawer] |= 1 << card
                top -= count
        return draws

    def play_checked(self, seat: Seat, move: Move) -> Draws | None:
        """As `play`, but an illegal move raises `IllegalMoveError` and changes nothing."""
        if reason := refusal(self.public, seat, self.hand(seat), move):
            raise IllegalMoveError(seat, move, reason)
        return self.play(seat, move)


def sample_world(public: Public, hands: Mapping[Seat, Cards], rng: Random) -> World:
    """A world that agrees with all that is public and with these hands; the rest is dealt anew."""
    pool = list(each(public.hidden & ~sum(hands.values())))
    rng.shuffle(pool)
    received = []
    for seat, (count, known) in enumerate(zip(public.counts, public.known, strict=True)):
        if seat in hands:
            received.append(hands[seat])
        else:
            received.append(mask_of(pool.pop() for _ in range(count - known.bit_count())))
    bottom = () if public.trump_card is None else (public.trump_card,)
    return World(public.copy(), received, (*bottom, *pool))
