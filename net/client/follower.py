"""One game as a client follows it, believing nothing that the rules or its own cards deny."""

from bisect import bisect_left
from copy import replace

from engine.cards import Card, Cards
from engine.deal import Deal
from engine.hearsay import follow
from engine.moves import DONE
from engine.opening import Opening
from engine.public import Draws, Public
from engine.start import public_at
from engine.view import View
from net.protocol.framing import ProtocolError
from net.protocol.messages import Step, Sync, unpack
from net.protocol.trail import Trail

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
        self.moves: list[Step] = []  # the steps that stand
        self._choices: list[int] = []  # the numbers of this seat's moves that were not forced
        self._trail = Trail()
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

    @property
    def last_choice(self) -> int | None:
        return self._choices[-1] if self._choices else None

    @property
    def may_take_back(self) -> bool:
        """Its last choice."""
        if self.seat is None or self.last_choice is None:
            return False
        return self._trail.reaches(self.seat, len(self.moves) - self.last_choice)

    def snapshot(self) -> tuple[Public, View | None]:
        public = self.public.copy()
        return public, None if self.seat is None else View(public, self.seat, self.hand)

    def so_far(self) -> Sync:
        return replace(self.start, steps=tuple(self.steps), fresh=False)

    def follow(self, step: Step) -> Draws | None:
        try:
            draws = self._take_back(step) if step.back else self._play(step)
        except ValueError:
            raise ProtocolError("an illegal move") from None
        self.steps.append(step)
        self._check_hand()
        return draws

    def _play(self, step: Step) -> Draws | None:
        move, is_own, before = unpack(step.move), step.seat == self.seat, self.public.copy()
        is_choice = is_own and (move != DONE or self.hand & before.ranks)
        draws = follow(self.public, step.seat, move, self.received if is_own else ~self.received)
        if is_choice and len(self.moves) >= self.start.given:
            self._choices.append(len(self.moves))
        self._trail.note(step.seat, before, self.public)
        self.received |= step.drawn
        self.moves.append(step)
        return draws

    def _take_back(self, step: Step) -> Draws | None:
        self.public = self._trail.go_back(step.seat, step.back)
        del self.moves[-step.back :]
        del self._choices[bisect_left(self._choices, len(self.moves)) :]
        return None

    def _check_hand(self) -> None:
        if self.seat is not None and self.hand.bit_count() != self.public.counts[self.seat]:
            raise ProtocolError("a hand of the wrong size")
