"""One phone's side of the table, with no I/O: events and gestures go in, and it grows stale."""

import math
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Literal

from assets.make.moods import Mood
from engine.cards import Seat, parse_card
from engine.charms import Charm
from game.phone import requests, urls
from game.present import wording
from game.present.arcade_words import award_name, figure
from game.present.beats import Beat
from game.present.controller import Controller
from game.present.flair import Bank
from game.present.hesitation import Hesitation
from game.present.language import Language
from game.present.names import SoundName
from game.present.narrator import Narrator
from game.present.picture import deck_picture, players_shown, sitter_of
from game.present.tableau import Tableau
from game.present.touch import Spot, Target
from net import (
    Cause,
    Chat,
    Cleared,
    Dealt,
    Ended,
    Event,
    Moved,
    News,
    Notice,
    Race,
    Refused,
    Session,
    State,
    Worker,
)
lazy from engine.study.hints import Hint, hint

type PaneName = Literal[
    "menu", "rules", "log", "chat", "tally", "result", "charms", "podium", "leave"
]

_CHAT_KEPT = 40
_MOST_EFFECTS = 32
_QUIET_SECONDS = 1.5
_PARTINGS = (Cause.REMOVED, Cause.TABLE_CLOSED, Cause.FULL, Cause.PASSWORD, Cause.TOO_SOON)


class PhoneTableau(Tableau):
    """What happens only once, a sound or a bubble, waits in `effects` for the next frame."""

    def __init__(self, _: Language) -> None:
        super().__init__(deck_picture(0, 0, teams=False), (), None)
        self.effects: deque[dict[str, object]] = deque(maxlen=_MOST_EFFECTS)
        self.moods: dict[Seat, Mood] = {}
        self._ = _

    def sound(self, name: SoundName) -> None:
        self.add(sound=urls.sound(name))

    def add(self, **effect: object) -> None:
        self.effects.append(effect)
        self.dirty = True

    def _begin(self, beat: Beat) -> None:
        _ = self._
        if beat.moods or len(beat.picture.table) > len(self.picture.table):
            self.moods = dict(beat.moods)
        super()._begin(beat)
        if words := beat.line or beat.call:
            self.add(seat=beat.seat, says=_(words))
        if beat.verdict:
            self.add(verdict=_(beat.verdict), damning=beat.slam is not None)
        for award in beat.awards:
            if award.seat == self.viewer:
                self.add(award=f"+{figure(_, award.total)} {award_name(_, award)}")


class Handset:
    def __init__(
        self, session: Session, _: Language, thinker: Worker, hesitation: Hesitation | None = None
    ) -> None:
        self.session, self.language = session, _
        self.board = PhoneTableau(_)
        self.narrator = Narrator(self.board)
        self.controller = Controller(self.board, session, hesitation or Hesitation())
        self.pane: PaneName | None = None
        self.wanted: Charm | None = None  # for which another must go
        self.ended: Ended | None = None
        self.chat: deque[Chat] = deque(maxlen=_CHAT_KEPT)
        self.hint: Hint | None = None
        self.is_counting = self.has_unread = self.has_left = False
        self.buttons: dict[str, Callable[[], object]] = {}  # those of the last frame
        self._thinker, self._bank = thinker, Bank()
        self._thought: Future[Hint] | None = None
        self._state: State | None = None
        self._shown: object = None
        self._is_result_due = False
        self._undecided_for = math.inf

    @property
    def is_stale(self) -> bool:
        return self.board.dirty

    @is_stale.setter
    def is_stale(self, is_stale: bool) -> None:
        self.board.dirty = is_stale

    @property
    def has_parted(self) -> bool:
        """It is not to come back by itself."""
        return self.has_left or self.session.state.cause in _PARTINGS

    @property
    def moment(self) -> tuple[int, int]:
        """The bout on show, and how many cards it has."""
        table = self.board.picture.table
        return self.board.picture.bout, sum(card is not None for pair in table for card in pair)

    def go_on_from(self, before: Handset) -> None:
        """The same phone has woken up."""
        self.chat, self.controller.says_done = before.chat, before.controller.says_done
        self.controller.hesitation = before.controller.hesitation

    def speak(self, code: str) -> None:
        self.language.speak(code)
        self._state = None

    def open(self, pane: PaneName | None) -> None:
        self.pane, self.wanted = pane, None
        self.has_unread &= pane != "chat"

    def leave(self) -> None:
        self.has_left = True
        self.session.leave()

    def ask_hint(self) -> None:
        if (view := self.controller.view) and view.seat in view.public.awaited():
            self.session.used_help()
            self._thought = self._thinker.submit(hint, view)

    def toggle_counter(self) -> None:
        self.is_counting = not self.is_counting

    def update(self, dt: float) -> None:
        for event in self.session.poll():
            self._receive(event)
        self._follow_state()
        board, controller, state = self.board, self.controller, self.session.state
        board.advance(dt)
        while not board.next_beat_in:
            board.advance(0)
        controller.update(dt)
        self._follow_aids()
        self._call(dt)
        if self._is_result_due and board.at_rest:
            self._is_result_due, self.is_stale = False, True
            self.open("result")
        waits = (self.session.time_left(), *map(self.session.wait_left, state.absences))
        shown = controller.complaint, [math.ceil(each or 0) for each in waits]
        self.is_stale |= shown != self._shown
        self._shown = shown

    def obey(self, gesture: requests.AnyGesture) -> None:
        """Raises `ValueError` at a name that is no card's."""
        controller = self.controller
        if isinstance(gesture, requests.Ping):
            return
        self.is_stale = True
        match gesture:
            case requests.Push(button=button) if button in self.buttons:
                # Nobody waives or takes a card that their phone had not shown yet.
                if button in ("DONE", "TAKE") and gesture.moment != self.moment:
                    controller.complain(Race.TABLE_CHANGED)
                else:
                    self.buttons[button]()
            case requests.Write():
                self.session.say(gesture.text)
            case requests.Slide(card=card, before=before):
                self.board.move_cards([parse_card(card)], parse_card(before) if before else None)
            case requests.Tap() | requests.Put() if (
                self.session.state.me and self.session.state.me.stand_in
            ):
                self.session.come_back()
            case requests.Tap() | requests.Put() if gesture.moment[0] != self.moment[0]:
                controller.complain(Race.TOO_LATE)
            case requests.Tap(card=name) if parse_card(name) in controller.in_hand:
                controller.tap(parse_card(name))
            case requests.Put(target=target, card=name):
                self._put(_target_named(target), name)
        controller.sync()

    def _put(self, target: Target, name: str | None) -> None:
        controller = self.controller
        if name and (card := parse_card(name)) not in controller.chosen:
            controller.release()
            if card in controller.in_hand:
                controller.choose(card)
        controller.put(target)

    def _receive(self, event: Event) -> None:
        _, self.is_stale = self.language, True
        match event:
            case Dealt() | Cleared():
                self.controller.reset()
                self.ended, self._is_result_due, self._state = None, False, None
                self.pane = self.pane if self.pane in ("chat", "rules") else None
                self._follow_state()
                self._drop_hint()
                if isinstance(event, Dealt):
                    self.is_counting &= not event.fresh
                    self.narrator.dealt(event, event.fresh)
            case Moved():
                self.controller.moved(event)
                self.narrator.moved(event)
                self._drop_hint()
            case Refused():
                self.controller.refused(event)
            case Ended():
                self.ended, self._is_result_due = event, True
                self.narrator.ended(event)
            case Chat():
                self._hear(event)
            case Notice(news=News.JOINED) if not self.session.public:
                pass  # the lobby shows it
            case Notice() if words := wording.notice(_, event):
                self.board.add(toast=words)

    def _hear(self, chat: Chat) -> None:
        _ = self.language
        self.chat.append(chat)
        self.board.sound("chat")
        if self.pane != "chat":
            self.has_unread |= not chat.emote
            name, words = wording.player_name(_, chat.player), wording.said(_, chat)
            self.board.add(toast=_("{name}: {words}").format(name=name, words=words))

    def _follow_state(self) -> None:
        state, session = self.session.state, self.session
        if state is self._state or not (table := state.table):
            return
        self._state, self.is_stale = state, True
        if not session.public:
            self.narrator.await_deal(table, state.seat)
        sitters = tuple(
            sitter_of(self.language, each, self._bank.before_the_game(table, each))
            for each in players_shown(session)
        )
        self.board.dress(sitters=sitters)

    def _follow_aids(self) -> None:
        table, thought = self.session.state.table, self._thought
        self.is_counting &= bool(table and table.settings.counter)
        self.narrator.count_cards(self.is_counting)
        if self.is_counting and self.controller.view:
            self.session.used_help()
        if thought and thought.done():
            self._drop_hint()
            if not (thought.cancelled() or thought.exception()):
                self.hint = thought.result()
                self.board.dress(advice=self.hint.move)

    def _drop_hint(self) -> None:
        self.hint = self._thought = None
        self.board.dress(advice=None)

    def _call(self, dt: float) -> None:
        """Ring and buzz for a player whose turn has come after a wait."""
        if not self.controller.must_decide:
            self._undecided_for += dt
            return
        if self._undecided_for > _QUIET_SECONDS:
            self.board.add(sound=urls.sound("turn"), buzz=True)
        self._undecided_for = 0.0


def _target_named(name: str) -> Target:
    return Spot[name] if name in Spot.__members__ else parse_card(name)
