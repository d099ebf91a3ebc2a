"""What sets one kind of game apart at the table: its aids, its words and what follows it."""

from collections.abc import Container, Iterable

from game.app.page import Sheet
from game.present.actions import Action
from game.present.commands import Command
from game.present.controller import Controller
from game.present.flair import Bank
from game.present.names import PieceName
from game.present.tableau import Cue
from game.scenes.play.even_match import even_the_match
from game.scenes.play.result import ResultSheet
from game.scenes.sitting.sitting import Sitting
from game.table.canvas import Stamp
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
        if isinstance(event, Ended) and self.app.settings.even_match:
            even_the_match(self.app, self.sitting.session, event.record)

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
