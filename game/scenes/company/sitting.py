"""The life of a connection in the window, from the first dial to leaving the table."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from engine.record import Record
from engine.rules import Rules
from game import wording
from game.app import App, Scene
from game.app.dialog import Dialog
from game.app.page import Page
from game.i18n import _
from game.rule_words import rules_name
from game.scenes.company.banner import Banner, banner
from game.scenes.company.chat import ChatLog, ChatSheet
from game.scenes.company.sitting_bar import Connecting, SittingBar
from game.scenes.company.table_menu import TableMenu
from game.scenes.setup.lobby import Lobby
from game.scenes.setup.rules_sheet import RulesSheet
from game.study import archive
from net import Cause, Chat, Closed, Dealt, Ended, Event, News, Notice, Session, Stage
lazy from game.scenes.play.table import TableScene

# The banner says these for as long as they last.
_ON_THE_BANNER = (News.LINK_LOST, News.PAUSED, News.AWAY, News.ASKS_FOR_SEAT)


@runtime_checkable
class Receiver(Protocol):
    def receive(self, event: Event) -> None: ...


def _usual_table(app: App, sitting: Sitting) -> Scene:
    return TableScene(app, sitting)


def keep_record(app: App, record: Record) -> None:
    try:
        archive.keep(record)
    except OSError as error:
        words = _("The game's record could not be kept: {cause}")
        app.toast(words.format(cause=error.strerror), alarm=True)


class Sitting:
    """Polls the connection, and shows its lobby or its table above the first `home` scenes.

    `table` makes the scene for games; it gets every event through its `receive`. `ask_password`
    is called in place of the message that a password is needed.
    """

    def __init__(
        self,
        app: App,
        session: Session,
        table: Callable[[App, Sitting], Scene] = _usual_table,
        home: int | None = None,
        ask_password: Callable[[], object] | None = None,
    ) -> None:
        self.app, self.session = app, session
        self.chat = ChatLog()
        self.password = ""  # the host's, as typed: the table keeps only a hash
        self._make_table = table
        self._home = home or len(app.scenes)
        self._ask_password = ask_password
        self._scene: Scene | None = None
        self._state = session.state
        self._last_rules: Rules | None = None
        self._over = False
        self._profile = app.profile
        self._holding = False  # a game against bots is paused only because a sheet covers it
        self._bar = SittingBar(app, self)
        app.attach(self._bar)
        app.open(Connecting(app, self.close))

    @property
    def at_table(self) -> bool:
        return self._scene is not None and not isinstance(self._scene, Lobby)

    @property
    def in_view(self) -> bool:
        return self.app.scene is self._scene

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
        # A name is sent when it is finished, and not a letter at a time.
        if not self.app.overlays and self._profile != self.app.profile:
            self._profile = self.app.profile
            self.session.set_profile(self._profile)
        if state is not self._state:
            self._state = state
            self._refresh()

    def banner(self) -> Banner | None:
        return None if self._holding else banner(self.session)

    def show_lobby(self) -> None:
        self._show(Lobby(self.app, self))

    def open_menu(self) -> None:
        self.app.open(TableMenu(self.app, self))

    def open_chat(self) -> None:
        self.app.open(ChatSheet(self.app, self.session, self.chat))
        self._bar.refresh()

    def open_rules(self) -> None:
        if table := self.session.state.table:
            settings, has_chat = table.settings, not self.session.state.solo
            self.app.open(RulesSheet(self.app, settings.rules, settings.customs, has_chat))

    def close(self) -> None:
        """Go back to where the sitting began. A game under way is kept, to be resumed."""
        if not self._over:
            self._over = True
            self.app.close(self._bar)
            self.app.unwind(self._home if self._scene else len(self.app.scenes))

    def leave(self) -> None:
        """Give up the seat, or the table, for good."""
        if record := self.session.leave():
            keep_record(self.app, record)
        self.close()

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
        if isinstance(self._scene, Receiver):
            self._scene.receive(event)
        match event:
            case Dealt():
                self._announce(event.public.rules)
            case Chat():
                self._hear(event)
            case Notice(news=News.JOINED) if not self.at_table:
                self.app.audio.play("chat")
                self.app.ask_attention()
            case Notice(news=News.HELPED | News.UNPAUSED) if self.session.state.solo:
                pass
            case Notice() if event.news not in _ON_THE_BANNER:
                words = wording.news(event.news, event.player)
                self.app.toast(words, alarm=event.news is News.NOT_SAVED)
            case Ended(keep=True):
                keep_record(self.app, event.record)
            case Closed():
                self._explain(event.cause)

    def _announce(self, rules: Rules) -> None:
        """A guest who stayed on the result has not seen the host change the rules."""
        if self._last_rules not in (None, rules) and not self.session.state.is_host:
            words = _("The rules have changed: {name}. Press R to read them.")
            self.app.toast(words.format(name=rules_name(rules)))
        self._last_rules = rules

    def _hear(self, chat: Chat) -> None:
        self.app.audio.play("chat")
        reading = any(isinstance(overlay, ChatSheet) for overlay in self.app.overlays)
        line = self.chat.add(chat, seen=reading)
        # The table shows an emote over its sender's seat.
        seated = (table := self.session.state.table) and chat.player in table.players
        if not reading and not (chat.emote and self.at_table and seated):
            self.app.toast(line)
        self._refresh()

    def _explain(self, cause: Cause) -> None:
        title = _("The game is over") if self._scene else _("Could not sit down")
        self.close()
        if cause is Cause.PASSWORD and self._ask_password:
            self._ask_password()
        elif cause is not Cause.LEFT:
            self.app.open(Dialog(self.app, title, wording.cause(cause)))

    def _show_table(self) -> None:
        if not self.at_table:
            self._show(self._make_table(self.app, self))

    def _show(self, scene: Scene) -> None:
        # A half-typed line of chat outlives the deal; every other sheet was about the last scene.
        for overlay in [each for each in self.app.overlays if not isinstance(each, ChatSheet)]:
            self.app.close(overlay)
        self._scene = scene
        self.app.push(scene, depth=self._home)
        self._refresh()

    def _refresh(self) -> None:
        self._bar.refresh()
        for shown in (self._scene, *self.app.overlays):
            if isinstance(shown, Page):
                shown.refresh()
