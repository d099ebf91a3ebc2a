"""The player's side of the table: choosing cards, sending moves and hearing the answers."""

from collections.abc import Sequence

from engine.cards import RANK_CARDS, Card, mask_of, rank_of
from engine.moves import DONE, Kind, Move, attack
from engine.public import LAYING
from engine.refusal import Refusal
from engine.view import View
from game.present import intents
from game.present.touch import Point, Spot, Target, Touch
from game.table.board import Board
from game.table.layout import HAND, TABLE, slot_count
from net import Moved, Race, Refused, Session, Status

_COMPLAINT_SECONDS, _OUTDATED_COMPLAINT_SECONDS = 3.5, 1.2
# The same whatever the hand holds, or its length would show the hand.
_AUTO_DONE_SECONDS = 0.45


class Controller:
    """The live view decides what is legal; the board may still be showing an earlier moment."""

    def __init__(self, board: Board, session: Session) -> None:
        self.board, self.session = board, session
        self.hover: Card | None = None
        self.chosen: tuple[Card, ...] = ()
        self.held_at: Point | None = None
        self.aim: Target | None = None
        self.queued: tuple[Card, ...] = ()
        self.done_for_bout = False
        self.complaint: Refusal | Race | None = None
        self._complaint_left = 0.0
        self._sent: list[Move] = []  # not yet answered
        self._pending: list[Move] = []  # cards put down that the board does not show yet
        self._frozen_slots: int | None = None
        self._idle = 0.0
        self._synced: tuple[object, ...] = ()

    @property
    def view(self) -> View | None:
        """The live view, once the board has reached its bout and while moves can be made."""
        view, picture = self.session.view, self.board.picture
        if not view or picture.dealing or picture.bout != view.public.bouts:
            return None
        return None if self.is_stopped or view.public.durak is not None else view

    @property
    def is_stopped(self) -> bool:
        state = self.session.state
        return state.status is not Status.ONLINE or bool(state.table and state.table.pause)

    @property
    def in_hand(self) -> list[Card]:
        """The cards that can be picked up, from left to right."""
        if not self.session.view or self.board.picture.dealing:
            return []
        down = sum(move.mask for move in self._pending)
        return [card for card in self.board.hand if not down >> card & 1]

    @property
    def choices(self) -> dict[Target, Move]:
        view = self.view
        found = intents.choices(view, self.chosen) if view and self.chosen else {}
        return {place: move for place, move in found.items() if not self._is_second_cover(move)}

    @property
    def against_bots_alone(self) -> bool:
        table = self.session.state.table
        return table is not None and sum(not each.is_played_by_bot for each in table.players) <= 1

    @property
    def must_decide(self) -> bool:
        """Whether the game waits for something that only this player can choose."""
        view = self.view
        if not view or view.seat not in self.board.picture.awaited:
            return False
        return not (view.public.settled and self._says_done_unasked(view))

    def may(self, move: Move) -> bool:
        view = self.view
        return view is not None and move not in self._sent and view.refusal(move) is None

    def tap(self, card: Card) -> bool:
        """A click on a card: it is played if that can mean only one thing. True if it was."""
        view = self.view
        if card in self.queued:
            self.queued = tuple(each for each in self.queued if each != card)
            return False
        was_chosen = card in self.chosen
        if not was_chosen:
            self.choose(card)
        choices = self.choices
        alone = not view or not any(self._joins(each) for each in self.in_hand)
        if not choices or (len(choices) == 1 and (was_chosen or (alone and len(self.chosen) == 1))):
            self.put(next(iter(choices), Spot.FIELD))
            return True
        if was_chosen:
            self.release()
        return False

    def choose(self, card: Card) -> None:
        """Add a card to the chosen ones if they can go together, or else choose it alone."""
        others = tuple(each for each in self.chosen if each != card)
        self.chosen = (*others, card) if card in self.chosen or self._joins(card) else (card,)
        self.aim = None
        self.board.app.audio.play("pick")

    def choose_rank(self, card: Card) -> None:
        """Choose the card, with as many of its rank as may go with it."""
        self.chosen = (card,)
        for other in self.in_hand:
            if RANK_CARDS[rank_of(card)] >> other & 1 and self._joins(other):
                self.chosen += (other,)
        self.choose(card)

    def hold(self, at: Point) -> None:
        if self.held_at is None:
            self._frozen_slots = slot_count(self.board.picture, self.board.dressing.touch) or 1
        self.held_at = at

    def release(self) -> None:
        """Let go of the chosen cards: they spring back to the hand."""
        self.chosen, self.held_at, self.aim, self._frozen_slots = (), None, None, None

    def put(self, target: Target) -> None:
        """Play the chosen cards there, or say why they cannot go."""
        cards, view = self.chosen, self.session.view
        self.release()
        if not view or not cards:
            return
        if self.board.picture.bout != view.public.bouts:
            if self._was_throwing_in(cards):
                self._complain(Race.TOO_LATE)
                return
            self.board.skip()
        self.make(intents.meant(view, cards, target))

    def make(self, move: Move) -> None:
        view = self.session.view
        if not view or move in self._sent:
            return
        reason = Refusal.NOTHING_UNCOVERED if self._is_second_cover(move) else view.refusal(move)
        if reason is Refusal.NOT_YOUR_TURN:
            self.complaint = None
            self.queued += tuple(card for card in move.cards if card not in self.queued)
        elif reason:
            self._complain(reason)
        else:
            self.complaint = None
            self._sent.append(move)
            if move.kind in (*LAYING, Kind.COVER):
                self._pending.append(move)
            self.session.play(move)

    def reset(self) -> None:
        """The game has been replaced."""
        self.release()
        self.queued, self.done_for_bout, self.complaint = (), False, None
        self._sent, self._pending = [], []

    def moved(self, event: Moved) -> None:
        self._idle = 0.0
        self._complaint_left = min(self._complaint_left, _OUTDATED_COMPLAINT_SECONDS)
        if event.view and event.seat == event.view.seat and event.move in self._sent:
            self._sent.remove(event.move)
        if event.draws is not None:
            self.queued, self.done_for_bout = (), False
            # A throw-in that is still in the air must not open the next bout.
            if self._was_throwing_in(self.chosen):
                self.release()
                self._complain(Race.TOO_LATE)

    def refused(self, event: Refused) -> None:
        self._idle = 0.0
        self._sent = [move for move in self._sent if move != event.move]
        self._pending = [move for move in self._pending if move != event.move]
        if not (event.move == DONE and self.done_for_bout):
            self._complain(event.reason)

    def update(self, dt: float) -> None:
        self._complaint_left -= dt
        if self._complaint_left <= 0:
            self.complaint = None
        if (view := self.view) and self.board.caught_up and not self._sent:
            self._idle += dt
            self._act_unasked(view)
        self.sync()

    def sync(self) -> None:
        """Show the effect of whatever has changed."""
        view, board = self.view, self.board
        inputs = (view, board.picture, self.hover, self.chosen, self.held_at, self.aim)
        now = (*inputs, self.queued, len(self._sent), len(self._pending), board.caught_up)
        if now == self._synced:
            return
        self._synced = now
        faces = board.picture.faces[board.geometry.bottom]
        self._pending = [
            move
            for move in self._pending
            if move.mask & faces and (move in self._sent or not board.caught_up)
        ]
        if any(card not in self.in_hand for card in self.chosen):
            self.release()
        self.queued = tuple(card for card in self.queued if card in self.in_hand)
        choices = self.choices
        cards = intents.playable(view) if view else 0
        deciding = view is not None and (cards or view.seat in view.public.awaited())
        touch = Touch(
            playable=cards if deciding and view and view.public.table else None,
            offered=intents.offered(view) if view and not self._pending else (),
            hover=self.hover,
            chosen=self.chosen,
            held_at=self.held_at,
            frozen_slots=self._frozen_slots,
            targets=tuple(choices),
            aim=self.aim if self.aim in choices else None,
            queued=self.queued,
            pending=tuple(self._pending),
        )
        board.dress(touch=touch)

    def card_at(self, point: Point) -> Card | None:
        """A lifted card still counts as lying lower too, or hovering at its foot would flicker."""
        poses = self.board.poses
        return next(
            (
                card
                for card in reversed(self.in_hand)
                if HAND <= poses[card].depth < TABLE
                and poses[card].holds(point, below=poses[card].height / 3)
            ),
            None,
        )

    def _act_unasked(self, view: View) -> None:
        """Throw in what was queued, and say Done where that tells nobody anything."""
        for card in self.queued:
            reason = view.refusal(attack(card))
            if reason is not Refusal.NOT_YOUR_TURN:
                self.queued = tuple(each for each in self.queued if each != card)
                self.make(attack(card))
                return
        if self._idle >= _AUTO_DONE_SECONDS and self._says_done_unasked(view) and self.may(DONE):
            self.make(DONE)

    def _says_done_unasked(self, view: View) -> bool:
        if self.done_for_bout:
            return not self.queued and not self.held_at
        return not view.hand & view.public.ranks and self.against_bots_alone

    def _is_second_cover(self, move: Move) -> bool:
        """On a slow link the live view does not yet show the cover that is on its way."""
        return move.target is not None and any(move.target == sent.target for sent in self._sent)

    def _joins(self, card: Card) -> bool:
        view = self.view
        if not view or not self.chosen or card in self.chosen:
            return False
        return bool(intents.choices(view, (*self.chosen, card)))

    def _was_throwing_in(self, cards: Sequence[Card]) -> bool:
        """Whether the cards match the bout on the board, in which this player does not defend."""
        picture = self.board.picture
        ranks = {rank_of(card) for pair in picture.table for card in pair if card is not None}
        matching = mask_of(card for card in cards if rank_of(card) in ranks)
        return bool(matching) and picture.defender != self.board.geometry.bottom

    def _complain(self, reason: Refusal | Race) -> None:
        self.complaint, self._complaint_left = reason, _COMPLAINT_SECONDS
        self.board.app.audio.play("refuse")
