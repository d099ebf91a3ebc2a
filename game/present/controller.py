"""The player's side of the table: choosing cards, sending moves and hearing the answers."""

from collections.abc import Sequence

from engine.cards import RANK_CARDS, Card, each, mask_of, rank_of
from engine.moves import DONE, Move, attack, catch
from engine.refusal import Refusal
from engine.view import View
from game.present import intents
from game.present.hesitation import Hesitation
from game.present.tableau import Tableau
from game.present.touch import Point, Press, Spot, Target, Touch, slot_count
from net import Moved, Race, Refused, Session, Status

_COMPLAINT_SECONDS, _OUTDATED_COMPLAINT_SECONDS = 3.5, 1.2
_PAUSE_AGAINST_BOTS = 0.6  # who read nothing into it
_TIME_TO_LOOK = 2.5  # at the least, where one may cheat


class Controller:
    """The live view decides what is legal; the board may still be showing an earlier moment."""

    def __init__(self, board: Tableau, session: Session, hesitation: Hesitation) -> None:
        self.board, self.session, self.hesitation = board, session, hesitation
        self.says_done = True  # by itself, when there is nothing to add
        self.is_sly = self.is_accusing = False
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
        self._pondered = 0.0  # since the last card or take was shown
        self._pause = hesitation.draw()
        self._is_unasked = False  # the last move sent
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
        is_held = bool(state.table and state.table.is_held)
        return state.status is not Status.ONLINE or is_held or bool(state.me and state.me.stand_in)

    @property
    def in_hand(self) -> list[Card]:
        """The cards that can be picked up, from left to right."""
        if not self.session.view or self.board.picture.dealing:
            return []
        down = sum(move.mask for move in self._pending)
        return [card for card in self.board.hand if not down >> card & 1]

    @property
    def choices(self) -> dict[Target, Move]:
        if self.is_accusing and self.view:
            return {card: catch(card) for card in intents.suspects(self.view)}
        return self.choices_for(self.chosen)

    def choices_for(self, cards: Sequence[Card]) -> dict[Target, Move]:
        view = self.view
        found = intents.choices(view, cards, self.is_sly) if view and cards else {}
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

    def press_of(self, card: Card) -> Press | None:
        """A card is played at once if that can mean only one thing. None if it cannot be."""
        if card in self.queued:
            return Press.RETURNS
        cards = self.chosen if card in self.chosen else self._with(card)
        if not (choices := self.choices_for(cards)):
            return None
        alone = len(cards) == 1 and not any(self._joins(each, cards) for each in self.in_hand)
        if len(choices) == 1 and (card in self.chosen or alone):
            return Press.QUEUES if self._waits(*choices.values()) else Press.PLAYS
        return Press.RETURNS if card in self.chosen else Press.CHOOSES

    def tap(self, card: Card) -> bool:
        """A click on a card of the hand. True if it was played, or refused."""
        press = self.press_of(card)
        if card in self.queued:
            self.queued = tuple(each for each in self.queued if each != card)
        elif press is Press.RETURNS:
            self.release()
        else:
            self.choose(card)
            if press is not Press.CHOOSES:
                self.put(next(iter(self.choices), Spot.FIELD))
                return True
        return False

    def toggle_sly(self) -> None:
        """The next card may be a false one."""
        is_sly = not self.is_sly
        self.put_away()
        self.is_sly = is_sly

    def toggle_accusing(self) -> None:
        """The next card pointed at on the table is caught."""
        is_accusing = not self.is_accusing
        self.put_away()
        self.is_accusing = is_accusing

    def toggle_done_for_bout(self) -> None:
        self.done_for_bout = not self.done_for_bout

    def put_away(self) -> bool:
        """Whatever has been begun. True if anything was."""
        was_busy = bool(self.chosen or self.queued or self.is_sly or self.is_accusing)
        self.release()
        self.queued, self.is_sly, self.is_accusing = (), False, False
        return was_busy

    def choose(self, card: Card) -> None:
        """Add a card to the chosen ones if they can go together, or else choose it alone."""
        self.chosen, self.aim, self.is_accusing = self._with(card), None, False
        self.board.sound("pick")

    def choose_rank(self, card: Card) -> None:
        """Choose the card, with as many of its rank as may go with it."""
        self.chosen = (card,)
        for other in self.in_hand:
            if RANK_CARDS[rank_of(card)] >> other & 1 and self._joins(other, self.chosen):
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
        if self.is_accusing and isinstance(target, int):
            self.make(catch(target))
        self.release()
        if not view or not cards:
            return
        if self.board.picture.bout != view.public.bouts:
            if self._was_throwing_in(cards):
                self.complain(Race.TOO_LATE)
                return
            self.board.skip()
        self.make(intents.meant(view, cards, target))

    def make(self, move: Move) -> None:
        view = self.session.view
        if not view or move in self._sent:
            return
        reason = intents.objection(view, move, self.is_sly)
        reason = Refusal.NOTHING_UNCOVERED if self._is_second_cover(move) else reason
        if reason is Refusal.NOT_YOUR_TURN:
            self.complaint = None
            self.queued += tuple(card for card in move.cards if card not in self.queued)
        elif reason:
            self.complain(reason)
        else:
            if move == DONE and self._has_choice(view):
                self.hesitation.note(self._pondered)
            self.complaint = None
            self.is_sly = self.is_accusing = self._is_unasked = False
            self._send(move)

    def reset(self) -> None:
        """The game has been replaced."""
        self.put_away()
        self.done_for_bout, self.complaint, self._pondered = False, None, 0.0
        self._sent, self._pending = [], []

    def moved(self, event: Moved) -> None:
        if event.move != DONE:
            self._pondered, self._pause = 0.0, self.hesitation.draw()
        self._complaint_left = min(self._complaint_left, _OUTDATED_COMPLAINT_SECONDS)
        if event.view and event.seat == event.view.seat and event.move in self._sent:
            self._sent.remove(event.move)
        if event.draws is not None:
            self.queued, self.done_for_bout = (), False
            self.is_sly = self.is_accusing = False
            # A throw-in that is still in the air must not open the next bout.
            if self._was_throwing_in(self.chosen):
                self.release()
                self.complain(Race.TOO_LATE)

    def refused(self, event: Refused) -> None:
        self._pondered = 0.0
        self._sent = [move for move in self._sent if move != event.move]
        self._pending = [move for move in self._pending if move != event.move]
        if not (event.move == DONE and self._is_unasked):
            self.complain(event.reason)

    def update(self, dt: float) -> None:
        self._complaint_left -= dt
        if self._complaint_left <= 0:
            self.complaint = None
        if (view := self.view) and self.board.caught_up and not self._sent:
            self._pondered += dt
            self._act_unasked(view)
        self.sync()

    def sync(self) -> None:
        """Show the effect of whatever has changed."""
        view, board = self.view, self.board
        inputs: tuple[object, ...] = (
            view,
            board.picture,
            self.hover,
            self.chosen,
            self.held_at,
            self.aim,
        )
        inputs += (self.is_sly, self.is_accusing)
        now = (*inputs, self.queued, len(self._sent), len(self._pending), board.caught_up)
        if now == self._synced:
            return
        self._synced = now
        faces = board.picture.faces[board.viewer or 0]
        self._pending = [
            move
            for move in self._pending
            if move.mask & faces and (move in self._sent or not board.caught_up)
        ]
        if any(card not in self.in_hand for card in self.chosen):
            self.release()
        self.queued = tuple(card for card in self.queued if card in self.in_hand)
        self.is_accusing &= bool(view and intents.suspects(view))
        choices = self.choices
        cards = intents.playable(view, self.is_sly) if view else 0
        hovered = self.hover if self.hover in self.in_hand and not self.held_at else None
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
            must_wait=any(self._waits(attack(card)) for card in each(cards)),
            press=None if hovered is None else self.press_of(hovered),
        )
        board.dress(touch=touch)

    def _act_unasked(self, view: View) -> None:
        """Throw in what was queued, and say Done where there is nothing to decide."""
        for card in self.queued:
            if not self._waits(attack(card)):
                self.queued = tuple(each for each in self.queued if each != card)
                self.make(attack(card))
                return
        if self._says_done_unasked(view) and self.may(DONE):
            is_quick = self.done_for_bout or self.against_bots_alone
            pause = _PAUSE_AGAINST_BOTS if is_quick else self._pause
            if self._pondered >= pause + _TIME_TO_LOOK * view.public.is_watched:
                self._send(DONE)
                self._is_unasked = True

    def _says_done_unasked(self, view: View) -> bool:
        if self.queued or self.held_at or self.is_sly or self.is_accusing:
            return False
        return self.done_for_bout or (self.says_done and not self._has_choice(view))

    @staticmethod
    def _has_choice(view: View) -> bool:
        public = view.public
        may_add = view.seat in public.attackers and public.room(view.seat) > 0
        return may_add and bool(view.hand & public.ranks)

    def _waits(self, move: Move) -> bool:
        view = self.session.view
        return view is not None and view.refusal(move) is Refusal.NOT_YOUR_TURN

    def _send(self, move: Move) -> None:
        self._sent.append(move)
        if move.laid:
            self._pending.append(move)
        self.session.play(move)

    def _is_second_cover(self, move: Move) -> bool:
        """On a slow link the live view does not yet show the cover that is on its way."""
        return move.target is not None and any(move.target == sent.target for sent in self._sent)

    def _with(self, card: Card) -> tuple[Card, ...]:
        others = tuple(each for each in self.chosen if each != card)
        return (*others, card) if card in self.chosen or self._joins(card, others) else (card,)

    def _joins(self, card: Card, cards: tuple[Card, ...]) -> bool:
        """False cards go one at a time."""
        if not cards or card in cards or self.is_sly:
            return False
        return bool(self.choices_for((*cards, card)))

    def _was_throwing_in(self, cards: Sequence[Card]) -> bool:
        """Whether the cards match the bout on the board, in which this player does not defend."""
        picture = self.board.picture
        ranks = {rank_of(card) for pair in picture.table for card in pair if card is not None}
        matching = mask_of(card for card in cards if rank_of(card) in ranks)
        return bool(matching) and picture.defender != self.board.viewer

    def complain(self, reason: Refusal | Race) -> None:
        self.complaint, self._complaint_left = reason, _COMPLAINT_SECONDS
        self.board.sound("refuse")
