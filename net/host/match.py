"""One game with its secrets, and what each seat may be told of it."""

from collections.abc import Iterable
from copy import replace

from engine.bots import honest_move
from engine.cards import Cards, Seat
from engine.cheating import Watched
from engine.moves import DONE, Kind, Move
from engine.public import Public
from engine.record import Record
from engine.refusal import Refusal, refusal
from net.protocol.entries import Begun
from net.protocol.fairness import Ceremony, seed_from
from net.protocol.messages import Ending, Mark, Play, Step, Sync, pack, unpack
from net.protocol.reasons import Race
from net.protocol.records import marks_in, record_of
from net.protocol.stamps import moment
from net.protocol.table import Player
from net.protocol.trail import Trail


class Match:
    """Raises `ValueError` if the deal or the steps, which may come from a file, are impossible."""

    def __init__(self, begun: Begun, steps: Iterable[Step] = ()) -> None:
        if min(begun.deal.hands, default=0) < 0 or not all(0 <= c < 52 for c in begun.deal.talon):
            raise ValueError("no such card")
        begun.deal.opening.check()
        self.begun = begun
        self.world = begun.deal.world()
        self.steps: list[Step] = []
        self.trail = Trail()
        self._drawn: list[dict[Seat, Cards]] = []
        for step in steps:
            move = unpack(step.move)
            if step.back:
                self.take_back(step.seat, step.back)
            elif step.seat >= self.public.seats or self.refusal(step.seat, move):
                raise ValueError("an illegal move")
            else:
                self.play(step.seat, move)

    @property
    def public(self) -> Public:
        return self.world.public

    @property
    def marks(self) -> frozenset[Mark]:
        return self.begun.marks | marks_in(self.steps)

    @property
    def is_over(self) -> bool:
        return self.public.durak is not None

    @property
    def ceremony(self) -> Ceremony | None:
        seal, values = self.begun.seal, self.begun.values
        return seal.terms.ceremony(seed_from(values)) if seal and values else None

    def refusal(self, seat: Seat, move: Move) -> Refusal | None:
        return refusal(self.public, seat, self.world.hand(seat), move)

    def judge(self, seat: Seat, play: Play) -> Refusal | Race | None:
        """Moves race. One that lost stands if it is still legal and still means the same."""
        move = unpack(play.move)
        is_same_bout = play.bout == self.public.bouts or move.kind is Kind.SWAP
        if play.game != self.begun.game or not is_same_bout:
            return Race.TOO_LATE
        # Nobody waives a card that they have not seen, or cheats without knowing it.
        is_false = isinstance(self.public, Watched) and self.public.false_in(move)
        if (move == DONE or is_false) and play.moment != moment(self.public):
            return Race.TABLE_CHANGED
        return self.refusal(seat, move)

    def play(self, seat: Seat, move: Move) -> None:
        world, before = self.world, self.world.copy()
        draws = world.play(seat, move) or ()
        self.trail.note(seat, before.public, world.public)
        self._drawn.append({by: world.received[by] & ~before.received[by] for by, _ in draws})
        self.steps.append(Step(seat, pack(move)))

    def take_back(self, seat: Seat, back: int) -> None:
        """Raises `ValueError`."""
        log = self.public.log
        self.world.public = self.trail.go_back(seat, back)
        self._drawn.append({})
        self.steps.append(Step(seat, pack(log[-back][1]), back=back))

    def step_for(self, seat: Seat | None, number: int) -> Step:
        step = self.steps[number]
        drawn = 0 if seat is None else self._drawn[number].get(seat, 0)
        return Step(step.seat, step.move, drawn) if drawn else step

    def sync_for(self, seat: Seat | None, branch: int) -> Sync:
        begun = self.begun
        steps = tuple(self.step_for(seat, number) for number in range(len(self.steps)))
        dealt = 0 if seat is None else begun.deal.hands[seat]
        opening = self.public.opening
        return Sync(begun.game, branch, opening, seat, dealt, steps, begun.given, begun.seal)

    def ending(self, players: tuple[Player, ...]) -> Ending:
        assert self.is_over
        begun = self.begun
        deal = begun.deal
        return Ending(begun.game, deal.hands, deal.talon, begun.values, players, self.marks)

    def undone(self, moves: int) -> Match:
        return Match(replace(self.begun, marks=self.begun.marks | {Mark.UNDO}), self.steps[:moves])

    def given_up(self, seat: Seat, players: tuple[Player, ...]) -> Record | None:
        """Before its first move a seat has nothing to lose. One that is out has escaped."""
        if all(step.seat != seat for step in self.steps[self.begun.given :]):
            return None
        world = self.world.copy()
        public = world.public
        if not (public.counts[seat] or public.talon):
            while public.durak is None:
                world.play(public.turn, honest_move("casual", world.view(public.turn), 0, 0))
        return record_of(self.begun.deal, public, players, seat, self.marks)
