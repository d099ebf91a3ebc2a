"""One game as a client follows it, believing nothing that the rules or its own cards deny."""

from copy import replace

from engine.cards import Card, Cards
from engine.deal import Deal
from engine.hearsay import follow
from engine.legal import legal_moves
from engine.moves import DONE
from engine.opening import Opening
from engine.public import Draws, Public
from engine.start import public_at
from engine.view import View
from net.protocol.framing import ProtocolError
from net.protocol.messages import Step, Sync, unpack

_MOST_BOUTS = 2**31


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
        self.public = public_at(sync.opening)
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
        move, is_own = unpack(step.move), step.seat == self.seat
        is_choice = is_own and legal_moves(self.public, step.seat, self.hand) != [DONE]
        try:
            draws = follow(
                self.public, step.seat, move, self.received if is_own else ~self.received
            )
        except ValueError:
            raise ProtocolError("an illegal move") from None
        if is_choice and len(self.steps) >= self.start.given:
            self.last_choice = len(self.steps)
        self.received |= step.drawn
        self.steps.append(step)
        self._check_hand()
        return draws

    def _check_hand(self) -> None:
        if self.seat is not None and self.hand.bit_count() != self.public.counts[self.seat]:
            raise ProtocolError("a hand of the wrong size")
