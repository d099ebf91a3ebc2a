"""The life of a session in the window, from the first dial to leaving the table."""

from collections import deque
from collections.abc import Callable
from typing import Protocol, runtime_checkable

import pygame

from engine.record import Record
from engine.rules import Rules
from game.app import App, Scene
from game.app.dialog import Dialog
from game.app.page import Page, Sheet
from game.present import rule_words, wording
from game.present.answer import Answer
from game.present.banner import Banner, banner
from game.present.commands import Command
from game.present.hesitation import Hesitation
from game.scenes.sitting.inviting import Inviting
from game.scenes.sitting.toolbar import Connecting, Toolbar
from game.store import archive
from game.ui import keys
from game.ui.i18n import _
from net import REVIEW_TIME, Cause, Chat, Closed, Dealt, Ended, Event, News, Notice, Session, Stage

_CHAT_KEPT = 100
_BANNER_TICK = 0.25  # it may be counting down
_TOUCHES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)


@runtime_checkable
class Follows(Protocol):
    def receive(self, event: Event) -> None: ...


def keep_record(app: App, record: Record) -> None:
    try:
        archive.keep(record)
    except OSError as error:
        words = _("The game's record could not be kept: {cause}")
        app.toast(words.format(cause=wording.error_words(_, error)), alarm=True)


class Sitting(Scene):
    """A layer that polls a session, and shows its lobby or its table above the first `home` scenes.

    The table gets every event through its `receive`. The session ends when the layer is taken away.
    """

    def __init__(
        self,
        app: App,
        session: Session,
        lobby: Callable[[Sitting], Scene],
        table: Callable[[Sitting], Scene],
        home: int | None,
    ) -> None:
        self.app, self.session = app, session
        self.chat: deque[Chat] = deque(maxlen=_CHAT_KEPT)
        self.password = ""  # the host's, as typed: the table can only check it
        self.ask_password: Callable[[], object] | None = None  # in place of saying so
        self.at_table = False
        self.hesitation, self.inviting = Hesitation(), Inviting(app, session)
        self._make_lobby, self._make_table = lobby, table
        self._home = home or len(app.scenes)
        self._scene: Scene | None = None
        self._state, self._profile = session.state, app.profile
        self._last_rules: Rules | None = None
        self._over = self._is_reading = self._has_unread = self._is_reviewing = False
        self._banner_due, self._is_overdue = 0.0, False
        self._holding = False  # a game against bots is paused only because a sheet covers it
        self._toolbar = Toolbar(app, has_chat=not session.state.solo)
        self.group = self._toolbar.group
        app.attach(self)
        app.open(Connecting(app, self.close))

    def resize(self) -> None:
        self._refresh()
        self._toolbar.resize()

    def update(self, dt: float) -> None:
        self.poll()
        self._toolbar.update(self.app.scene is self._scene)
        self.dirty |= self.group.update(dt)

    def handle(self, event: pygame.Event) -> bool:
        state = self.session.state
        if self.app.scene is not self._scene or not state.table:
            return False
        if keys.pressed(event, Command.PAUSE) and state.table.stage is not Stage.LOBBY:
            self.session.pause(not state.table.pause)
            return True
        if event.type in _TOUCHES and state.me and state.me.stand_in:
            self.session.come_back()
            return True
        if keys.pressed(event, Command.STEP_AWAY) and self.may_step_away:
            self.step_away()
            return True
        return self._toolbar.handle(event)

    @property
    def may_step_away(self) -> bool:
        state = self.session.state
        return bool(
            state.me and state.me.is_attending and state.seat is not None and not state.solo
        )

    def step_away(self) -> None:
        if (seat := self.session.state.seat) is not None:
            self.session.stand_in(seat)

    def areas(self) -> list[pygame.Rect]:
        return self._toolbar.areas()

    def draw(self, surface: pygame.Surface, alpha: float) -> None:
        self.group.draw(surface)

    def leave(self) -> None:
        self.session.close()
        self.inviting.close()

    def poll(self) -> None:
        for event in self.session.poll():
            if self._over:
                return
            self._receive(event)
        state = self.session.state
        if self._over or not state.table:
            return
        if state.table.stage is not Stage.LOBBY:
            self._show_table()
        elif not self._scene or (self.at_table and not self.session.public):
            self.show_lobby()
        self._hold_under_sheets()
        self.inviting.update()
        # A name is sent when it is finished, and not a letter at a time.
        if not self.app.overlays and self._profile != self.app.profile:
            self._profile = self.app.profile
            self.session.set_profile(self._profile)
        if state is not self._state or self._is_overdue != self.inviting.is_overdue:
            self._state, self._is_overdue = state, self.inviting.is_overdue
            self._refresh()
        elif self.app.now >= self._banner_due:
            self._show_banner()
        if self._is_reviewing != (self.at_table and self.app.scene is not self._scene):
            self._is_reviewing = not self._is_reviewing
            self.session.set_reviewing(self._is_reviewing)

    def banner(self) -> Banner | None:
        if self._holding:
            return None
        return self.inviting.banner() or banner(_, self.session) or self._match_banner()

    def show_lobby(self) -> None:
        self.at_table = False
        self._show(self._make_lobby(self))

    def read_chat(self, is_reading: bool) -> None:
        self._is_reading, self._has_unread = is_reading, False
        self._refresh()

    def close(self) -> None:
        """Go back to where the sitting began. A game under way is kept, to be resumed."""
        is_host = self.session.state.is_host
        self._part(_("The evening is kept. Resume it from the menu, on any day.") * is_host)

    def give_up(self) -> None:
        """Leave the seat, or the table, for good."""
        if record := self.session.leave():
            keep_record(self.app, record)
        self._part("")

    def _part(self, last_words: str) -> bool:
        """True if the evening ends with its scoreboard, which has those words under it."""
        if self._over:
            return False
        self._over, state = True, self.session.state
        self.app.close(self)
        self.app.unwind(self._home if self._scene else len(self.app.scenes))
        if not (state.table and state.table.played and self._scene) or state.solo:
            return False
        self.app.go.evening(state.table, last_words)
        return True

    def _hold_under_sheets(self) -> None:
        """Bots do not play on while the player reads the rules or the menu."""
        state = self.session.state
        if not (state.solo and state.table and state.table.stage is Stage.PLAYING):
            self._holding = False
        elif bool(self.app.overlays) != bool(state.table.pause):
            if self.app.overlays or self._holding:
                self._holding = True
                self.session.pause(bool(self.app.overlays))
        elif self._holding and not self.app.overlays:
            self._holding = False

    def _receive(self, event: Event) -> None:
        if isinstance(event, Dealt):
            self._show_table()
        if isinstance(self._scene, Follows):
            self._scene.receive(event)
        match event:
            case Dealt():
                self._announce(event.public.rules.plain)
            case Chat():
                self._hear(event)
            case Notice(news=News.JOINED) if not self.at_table:
                self.app.audio.play("chat")
                self.app.ask_attention()
            case Notice(news=News.HELPED | News.UNPAUSED) if self.session.state.solo:
                pass
            case Notice(news=News.IN_REVIEW) if event.player == self.session.state.me:
                words = _("The next game is dealt in {time}, or as soon as you leave the review.")
                self.app.toast(words.format(time=wording.duration(_, REVIEW_TIME)), alarm=True)
                self.app.audio.play("turn")
            case Notice() if words := wording.notice(_, event):
                self.app.toast(words, alarm=event.news is News.NOT_SAVED)
            case Ended(keep=True):
                keep_record(self.app, event.record)
            case Closed():
                self._explain(event.cause)

    def _announce(self, rules: Rules) -> None:
        """A guest who stayed on the result has not seen the host change the rules."""
        if self._last_rules not in (None, rules) and not self.session.state.is_host:
            words = _("The rules have changed: {name}. Press R to read them.")
            self.app.toast(words.format(name=rule_words.rules_name(_, rules)))
        self._last_rules = rules

    def _hear(self, chat: Chat) -> None:
        self.app.audio.play("chat")
        self.chat.append(chat)
        self._has_unread |= not (self._is_reading or chat.emote)
        # The table shows an emote over its sender's seat.
        seated = (table := self.session.state.table) and chat.player in table.players
        is_in_view = self.at_table and self.app.scene is self._scene and not self.app.overlays
        if not self._is_reading and not (chat.emote and is_in_view and seated):
            name, words = wording.player_name(_, chat.player), wording.said(_, chat)
            self.app.toast(_("{name}: {words}").format(name=name, words=words))
        self._refresh()

    def _explain(self, cause: Cause) -> None:
        title = _("The game is over") if self._scene else _("Could not sit down")
        if self._part(wording.cause(_, cause)):
            return
        if cause is Cause.PASSWORD and self.ask_password:
            self.ask_password()
        elif cause is not Cause.LEFT:
            self.app.open(Dialog(self.app, title, wording.cause(_, cause)))

    def _show_table(self) -> None:
        if not self.at_table:
            self.at_table = True
            self._show(self._make_table(self))

    def _show(self, scene: Scene) -> None:
        for overlay in list(self.app.overlays):
            if not (isinstance(overlay, Sheet) and overlay.outlives_scene):
                self.app.close(overlay)
        self._scene = scene
        self.app.push(scene, depth=self._home)
        self._refresh()

    def _match_banner(self) -> Banner | None:
        state, go = self.session.state, self.app.go
        if not state.table or state.table.stage is not Stage.LOBBY:
            return None
        if state.score and state.score.offer:
            pick = [Answer(_("Pick a charm"), go.pick_charm)]
            return Banner("star", _("The durak gets a charm."), pick, stops_play=False)
        if state.table.is_match_over:
            podium = [Answer(_("The podium"), go.podium)]
            return Banner("trophy", _("The match is over."), podium, stops_play=False)
        return None

    def _show_banner(self) -> None:
        self._banner_due = self.app.now + _BANNER_TICK
        self._toolbar.show(self.banner(), self.at_table, self._has_unread)

    def _refresh(self) -> None:
        self._show_banner()
        for shown in (self._scene, *self.app.overlays):
            if isinstance(shown, Page):
                shown.refresh()
