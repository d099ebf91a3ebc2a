"""One game as a client follows it, believing nothing that the rules or its own cards deny."""

from msgspec.structs import replace

from engine.cards import Cards, Seat
from engine.deal import Deal
from engine.moves import Kind, Move
from engine.public import Draws, Public
from engine.record import Record
from engine.refusal import IllegalMoveError, refusal
from engine.view import View
from net.fairness import Seal, seed_from
from net.framing import ProtocolError
from net.messages import Ending, Mark, Step, Sync, unpack
from net.reasons import Verdict


def cards_shown(public: Public, move: Move) -> Cards:
    """The cards that a move brings out of hiding."""
    cards = 1 << public.lowest_trump if move.kind is Kind.SWAP else move.mask
    return cards & public.hidden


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
        drawers = [
            seat for round in (sync.ceremony.rounds if sync.ceremony else ()) for seat, _ in round
        ]
        if max([sync.seat or 0, *drawers]) >= self.public.seats or sync.opening.bouts >= 2**31:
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
        draws = self.public.advance(step.seat, move)
        self.received |= step.drawn
        self.steps.append(step)
        self._check_hand()
        return draws

    def verify(self, ending: Ending, stake: Seal | None) -> tuple[Record, Verdict, bool]:
        """The full record, the verdict on its shuffle, and whether its cards fit the play."""
        opening, seal = self.public.opening, self.start.seal
        if self.public.durak is None or {len(ending.hands), len(ending.players)} != {
            len(opening.counts)
        }:
            raise ProtocolError("an ending that does not fit the game")
        deal = Deal(opening.rules, opening.trump, ending.hands, ending.talon, opening.known,
                    opening.lead, opening.dealer, opening.bouts)  # fmt: skip
        record = Record(deal, self.public.log, tuple(player.name for player in ending.players))
        if not self._agrees_with(deal):
            return record, Verdict.FAILED, False
        if seal is None:
            recovered = Mark.RECOVERED in ending.marks and self.start.branch > 0
            given = Mark.POSITION in ending.marks and stake is None
            verdict = Verdict.NOT_SHUFFLED if given else Verdict.FAILED
            return record, Verdict.RECOVERED if recovered else verdict, True
        if not ending.values or not seal.proves(ending.values, deal):
            return record, Verdict.FAILED, True
        if self.start.ceremony not in (None, seal.terms.ceremony(seed_from(ending.values))):
            return record, Verdict.FAILED, True
        if seal == stake:
            return record, Verdict.VERIFIED, True
        # No value is used twice, so this seal was altered after the values were revealed.
        altered = stake and set(stake.commitments) & set(seal.commitments)
        return record, Verdict.FAILED if altered else Verdict.WITNESSED, True

    def _agrees_with(self, deal: Deal) -> bool:
        """Whether that deal gives the game that was seen, with this seat's very draws."""
        if deal.opening != self.public.opening:
            return False
        world, seat = deal.world(), self.seat
        received = self.start.dealt
        try:
            for step in self.steps:
                if seat is not None and world.received[seat] != received:
                    return False
                world.play_checked(step.seat, unpack(step.move))
                received |= step.drawn
        except IllegalMoveError:
            return False
        return True

    def _is_possible(self, seat: Seat, move: Move) -> bool:
        public = self.public
        if seat == self.seat:
            return not refusal(public, seat, self.hand, move)
        hand = public.known[seat] | cards_shown(public, move) & ~self.received
        return hand.bit_count() <= public.counts[seat] and not refusal(public, seat, hand, move)

    def _check_hand(self) -> None:
        if self.seat is not None and self.hand.bit_count() != self.public.counts[self.seat]:
            raise ProtocolError("a hand of the wrong size")
