"""The table scene. It cannot tell solo play, hosting and joining apart, and is given a mode."""

import math
from collections.abc import Callable, Iterator
from itertools import chain

import pygame

from engine.charms import Charm
from engine.moves import DONE
from game.app import STEP, Scene
from game.art.music import Backing
from game.present import cues, results, wording
from game.present.actions import Action, move_actions
from game.present.arcade_words import charm_blurb, in_a_line
from game.present.commands import Command
from game.present.controller import Controller
from game.present.narrator import Narrator
from game.present.picture import deck_picture, players_shown, sitter_of
from game.present.tableau import Cue, Tone
from game.scenes.play.mode import Mode
from game.scenes.play.naming import NamingSheet
from game.scenes.sitting.sitting import Sitting
from game.table import notes, signs
from game.table.aids import Aids
from game.table.board import Board
from game.table.buttons import Buttons
from game.table.canvas import Stamp
from game.table.keyboard import handle_key
from game.table.layout import SIGNS
from game.table.pointer import Pointer
from game.ui import keys
from game.ui.i18n import _
from net import Chat, Cleared, Dealt, Ended, Event, Moved, Refused, Stage, State

# Between two decisions closer than this, the player is not called to the table again.
_QUIET_SECONDS = 1.5
_CALM_TALON = 12


class TableScene(Scene):
    def __init__(self, sitting: Sitting, mode: Callable[[Sitting, Controller], Mode]) -> None:
        self.app = app = sitting.app
        self.sitting, self.session = sitting, sitting.session
        table = self.session.state.table
        assert table
        rules = table.settings.rules
        deck = deck_picture(len(table.seats), rules.deck, rules.teams)
        self.board = Board(app, deck, (), self.session.state.seat)
        self.narrator = Narrator(self.board)
        self.controller = Controller(self.board, self.session, sitting.hesitation)
        self.pointer = Pointer(self.controller, self.board)
        self.mode = mode(sitting, self.controller)
        self.aids = Aids(self.board, self.session, self.mode.aids)
        self.buttons = Buttons(app)
        self.group = self.buttons.group
        self.ended: Ended | None = None
        self._result_due = False
        self._sheet: Scene | None = None
        self._state: State | None = None
        self._shown: tuple[object, ...] = ()
        self._decided_at = -math.inf
        self._pointed: Charm | None = None

    def receive(self, event: Event) -> None:
        self.mode.receive(event)
        match event:
            case Dealt():
                self._clear_the_way()
                self.pointer.cancel()
                self.controller.reset()
                self._follow_state()
                self.narrator.dealt(event, self.mode.shows_deal(event))
                self.aids.counter_is_on &= not event.fresh
            case Cleared():
                self._clear_the_way()
                self.pointer.cancel()
                self.controller.reset()
                self._state = None
            case Moved():
                self.controller.moved(event)
                self.narrator.moved(event)
            case Refused():
                self.controller.refused(event)
            case Ended():
                self.ended, self._result_due = event, True
                self.narrator.ended(event)
            case Chat(emote=emote) if emote:
                for seat, player in enumerate(
                    players_shown(self.session)[: self.board.picture.seats]
                ):
                    if player.id == event.player.id:
                        self.board.say(seat, wording.emote_words(_, emote), emote - 1)

    def resize(self) -> None:
        self.pointer.cancel()
        self._state, self._shown = None, ()
        self._follow_state()
        self.board.resize()
        self.buttons.resize()
        self._refresh()

    def handle(self, event: pygame.Event) -> bool:
        pressed = event.type == pygame.MOUSEBUTTONDOWN or keys.pressed(event, Command.CONFIRM)
        if pressed and self.board.picture.dealing and not self.board.caught_up:
            self.board.skip()
            return True
        if keys.pressed(event, Command.BACK) and self.pointer.is_down:
            self.pointer.cancel()
            return True
        if event.type == pygame.MOUSEMOTION:
            self._pointed = self.board.charm_at(event.pos)
        on_button = not self.pointer.is_down and self.buttons.handle(event)
        used = on_button or self.pointer.handle(event) or handle_key(self.controller, event)
        if not used and keys.pressed(event, Command.BACK):
            self.mode.back()
        self.controller.sync()
        self._refresh()
        return used

    def update(self, dt: float) -> None:
        self._follow_state()
        self.board.update(dt)
        self.controller.says_done = self.app.settings.auto_done
        self.controller.update(dt)
        self.aids.update()
        if self.mode.update():
            self._shown = ()
        self.group.update(dt)
        self._call()
        self._refresh()
        if self._result_due and self.board.at_rest and not self.app.overlays:
            self._result_due = False
            self.show_result()

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        extras = (self.buttons.stamps(), self.aids.stamps(), self.mode.notes(), self._welcome())
        self.board.draw(surface, alpha, chain(*extras))

    @property
    def backing(self) -> Backing:
        """It tightens as the talon runs out."""
        picture = self.board.picture
        is_on = not (picture.dealing or self.ended)
        return Backing(self.mode.piece, max(0.0, 1 - picture.talon / _CALM_TALON) * is_on)

    def leave(self) -> None:
        self.aids.close()
        self.mode.close()

    def show_result(self) -> None:
        if sheet := self.ended and self.mode.result(self.ended):
            self._open(sheet)

    def _welcome(self) -> Iterator[Stamp]:
        """A watcher is told so, where a player's own plate would be."""
        if words := results.watching(_, self.session.state):
            note = notes.note(_("You are watching"), words, self.app.scale)
            yield Stamp(SIGNS, note, 0, self.app.size[1] - note.height)

    def _moves(self) -> list[Action]:
        """The buttons in the lower right corner."""
        if self.ended and not self._result_due:
            return [Action(_("Result"), Command.DONE, self.show_result, "crown", accent="red")]
        return move_actions(_, self.controller) + self.mode.buttons()

    def _cue(self) -> Cue:
        controller = self.controller
        if self.aids.hint_line and not (controller.complaint or controller.chosen):
            return Cue(self.aids.hint_line, Tone.ADVICE)
        if self.group.hint:
            return Cue(self.group.hint, Tone.TIP)
        if self._pointed and not controller.chosen:
            return Cue(in_a_line(_, charm_blurb(_, self._pointed)), Tone.TIP)
        return cues.prompt(_, controller)

    def _open(self, sheet: Scene) -> None:
        self._sheet = sheet
        self.app.open(sheet)

    def _clear_the_way(self) -> None:
        """A game is starting: put away the last one's result, and its review."""
        self.ended, self._result_due = None, False
        if self._sheet:
            self.app.close(self._sheet)
            self._sheet = None
        while self in self.app.scenes[:-1]:
            self.app.pop()

    def _follow_state(self) -> None:
        state = self.session.state
        if state is self._state or not (table := state.table):
            return
        self._state = state
        if not self.session.public:
            self.narrator.await_deal(table, state.seat)
            if table.stage is not Stage.NAMING:
                self._clear_the_way()
            elif table.namer == state.seat and not self._sheet:
                self._open(NamingSheet(self.app, self.sitting))
        sitters = (
            sitter_of(_, each, self.mode.banked(each)) for each in players_shown(self.session)
        )
        self.board.dress(sitters=tuple(sitters))

    def _refresh(self) -> None:
        """Bring the buttons, the prompt and the clocks up to date, if anything has changed."""
        controller, board, aids = self.controller, self.board, self.aids
        clocks = self._clocks()
        now = (
            *(self._state, self.session.public, self.ended, board.picture, board.dressing.touch),
            *(controller.complaint, controller.done_for_bout, controller.may(DONE), clocks),
            *(controller.is_sly, controller.is_accusing, controller.says_done),
            *(
                aids.watched,
                board.dressing.advice,
                self.group.hint,
                self._result_due,
                self._pointed,
                keys.device.is_pad,
            ),
        )
        if now != self._shown:
            self._shown = now
            self.narrator.count_cards(aids.counting or self.mode.has_open_hands)
            if aids.counting and controller.view:
                self.session.used_help()
            self.buttons.set(self._moves(), aids.actions())
            board.dress(cue=self.mode.cue(self._cue()), clocks=clocks)
            self.dirty = True
        self.dirty |= board.dirty or self.group.dirty

    def _call(self) -> None:
        """Ring for a player whose turn has come after a wait."""
        if self.controller.must_decide:
            if self.app.now - self._decided_at > _QUIET_SECONDS:
                self.app.audio.play("turn")
            if self.app.now - self._decided_at > 2 * STEP:
                self.app.ask_attention()
            self._decided_at = self.app.now

    def _clocks(self) -> dict[int, int]:
        clock = self.session.state.clock
        if not (clock and (seats := cues.timed_seats(clock))):
            return {}
        steps = math.ceil(self.session.time_left() / clock.length * signs.CLOCK_STEPS)
        return dict.fromkeys(seats, steps)
