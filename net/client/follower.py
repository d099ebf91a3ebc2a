"""One game as a client follows it, believing nothing that the rules or its own cards deny."""

from copy import replace

from engine.cards import Card, Cards, Seat
from engine.deal import Deal
from engine.legal import legal_moves
from engine.moves import DONE, Kind, Move
from engine.opening import Opening
from engine.public import Draws, Public
from engine.refusal import refusal
from engine.view import View
from net.protocol.framing import ProtocolError
from net.protocol.messages import Step, Sync, unpack

_MOST_BOUTS = 2**31


def cards_shown(public: Public, move: Move) -> Cards:
    """The cards that a move brings out of hiding."""
    cards = 1 << public.lowest_trump if move.kind is Kind.SWAP else move.mask
    return cards & public.hidden


def deal_behind(opening: Opening, hands: tuple[Cards, ...], talon: tuple[Card, ...]) -> Deal:
    """The deal that an opening had, if these were its cards."""
    rest = opening.known, opening.lead, opening.dealer, opening.bouts
    return Deal(opening.rules, opening.trump, hands, talon, *rest)


class Follower:
    """Raises `ProtocolError` at whatever cannot have happened."""

    def __init__(self, sync: Sync) -> None:
        try:
            sync.opening.check()
        except ValueError:
            raise ProtocolError("an impossible deal") from None
        self.start = replace(sync, steps=())
        self.public = sync.opening.public()
        self.seat = sync.seat
        self.steps: list[Step] = []
        self.received = sync.dealt
        self.last_choice: int | None = None  # the number of this seat's last move that was one
        rounds = sync.ceremony.rounds if sync.ceremony else ()
        drawers = [seat for drawn in rounds for seat, _ in drawn]
        if max([sync.seat or 0, *drawers]) >= self.public.seats or sync.opening.bouts > _MOST_BOUTS:
            raise ProtocolError("a number is out of range")
        self._check_hand()
        for step in sync.steps:
            self.follow(step)

    @property
    def hand(self) -> Cards:
        return 0 if self.seat is None else self.public.held(self.seat, self.received)

    def snapshot(self) -> tuple[Public, View | None]:
        public = self.public.copy()
        return public, None if self.seat is None else View(public, self.seat, self.hand)

    def so_far(self) -> Sync:
        return replace(self.start, steps=tuple(self.steps), fresh=False)

    def follow(self, step: Step) -> Draws | None:
        move = unpack(step.move)
        if step.seat >= self.public.seats or not self._is_possible(step.seat, move):
            raise ProtocolError("an illegal move")
        if step.seat == self.seat and len(self.steps) >= self.start.given:
            is_forced = move == DONE and legal_moves(self.public, step.seat, self.hand) == [DONE]
            self.last_choice = self.last_choice if is_forced else len(self.steps)
        draws = self.public.advance(step.seat, move)
        self.received |= step.drawn
        self.steps.append(step)
        self._check_hand()
        return draws

    def _is_possible(self, seat: Seat, move: Move) -> bool:
        public = self.public
        if seat == self.seat:
            return not refusal(public, seat, self.hand, move)
        hand = public.known[seat] | cards_shown(public, move) & ~self.received
        return hand.bit_count() <= public.counts[seat] and not refusal(public, seat, hand, move)

    def _check_hand(self) -> None:
        if self.seat is not None and self.hand.bit_count() != self.public.counts[self.seat]:
            raise ProtocolError("a hand of the wrong size")
