"""What sets one kind of game apart at the table: its aids, its words and what follows it."""

from collections.abc import Container, Iterable
from copy import replace

from engine.bots.handicap import level_at, next_rung
from game.app.page import Sheet
from game.present import wording
from game.present.actions import Action
from game.present.commands import Command
from game.present.controller import Controller
from game.present.flair import Bank
from game.present.names import PieceName
from game.present.tableau import Cue
from game.scenes.play.result import ResultSheet
from game.scenes.sitting.sitting import Sitting
from game.table.canvas import Stamp
from game.ui.i18n import _
from net import Dealt, Ended, Event, Player


class Mode:
    """This one is an ordinary game, against bots or on a LAN."""

    aids: Container[Command] = (Command.LOG, Command.HINT, Command.COUNTER, Command.UNDO)
    has_open_hands = False
    piece: PieceName = "table"

    def __init__(self, sitting: Sitting, controller: Controller) -> None:
        self.app, self.sitting, self.controller = sitting.app, sitting, controller
        self._bank = Bank()

    def receive(self, event: Event) -> None:
        """Hear of whatever the table has."""
        state, settings = self.sitting.session.state, self.app.settings
        if not (isinstance(event, Ended) and settings.even_match and state.solo and state.table):
            return
        about, table = event.record.about, state.table.settings
        if about.seat is None or "position" in about.marks:
            return
        fate = event.record.world().public.fate(about.seat) or 0
        settings.rung = next_rung(settings.rung, table.level, fate)
        level = level_at(settings.rung)
        settings.solo_table = replace(settings.solo_table, level=level)
        self.app.save_settings()
        if level != table.level:
            self.sitting.session.configure(replace(table, level=level))
            words = _("The bots' level for the next game: {level}")
            self.app.toast(words.format(level=wording.level_name(_, level)))

    def shows_deal(self, dealt: Dealt) -> bool:
        return dealt.fresh

    def banked(self, player: Player) -> int | None:
        """In an arcade game, the points that it adds to; or None to show none for that player."""
        return self._bank.before_the_game(self.sitting.session.state.table, player)

    def update(self) -> bool:
        """True if its buttons, notes or cue may have changed."""
        return False

    def buttons(self) -> list[Action]:
        """Beside those for the moves."""
        return []

    def notes(self) -> Iterable[Stamp]:
        """Whatever else lies on the table."""
        return ()

    def cue(self, usual: Cue) -> Cue:
        return usual

    def back(self) -> None:
        self.app.go.table_menu()

    def result(self, ended: Ended) -> Sheet | None:
        return ResultSheet(self.app, self.sitting, ended)

    def close(self) -> None:
        """Let go of whatever it holds."""
