"""A turning point of one's own game, to be played again."""

from collections.abc import Iterator, Sequence
from copy import replace
from functools import partial

from engine.moves import Move
from engine.study.review import ERRORS, Judgement, judge_last_move
from game.app.analyst import analyst_for
from game.app.dialog import Dialog
from game.app.page import Sheet
from game.present import study_words
from game.present.actions import Action
from game.present.answer import Answer
from game.present.commands import Command
from game.present.controller import Controller
from game.present.tableau import Cue, Tone
from game.scenes.play.mode import Mode
from game.scenes.sitting.sitting import Sitting
from game.table import signs
from game.table.canvas import Stamp
from game.table.layout import SIGNS
from game.ui import theme
from game.ui.i18n import _
from net import Ended, Event, GameSpec, Moved

type TurningPoint = tuple[GameSpec, Move]  # with the better move

_TITLE_CORNER = (66, 14)


def retry_spec(point: TurningPoint) -> GameSpec:
    """The bots sit still, and nothing is kept."""
    spec, _better = point
    return spec._replace(settings=replace(spec.settings, pace=3600), keep=False)


class RetryMode(Mode):
    aids = (Command.LOG,)

    def __init__(
        self, points: Sequence[TurningPoint], at: int, sitting: Sitting, controller: Controller
    ) -> None:
        super().__init__(sitting, controller)
        self.analyst = analyst_for(self.app)
        self._points, self._at = points, at
        self._has_moved = False

    def receive(self, event: Event) -> None:
        spec, better = self._points[self._at]
        if isinstance(event, Moved) and spec.position and not self._has_moved:
            self._has_moved = True
            self.controller.board.dress(advice=None)
            if event.move == better:
                self._tell(None)
            else:
                tried = replace(spec.position, moves=event.public.log)
                self.analyst.ask(partial(judge_last_move, tried), self._tell)

    def update(self) -> bool:
        self.analyst.poll()
        return False

    def buttons(self) -> list[Action]:
        show = partial(self.controller.board.dress, advice=self._points[self._at][1])
        return [] if self._has_moved else [Action(_("Show me"), Command.HINT, show, "hint")]

    def notes(self) -> Iterator[Stamp]:
        unit, words = self.app.scale, _("Mistake {number} of {all}")
        words = words.format(number=self._at + 1, all=len(self._points))
        title = signs.pill(words, signs.DARK, theme.BODY, unit, "undo")
        yield Stamp(SIGNS, title, *(round(along * unit) for along in _TITLE_CORNER))

    def cue(self, usual: Cue) -> Cue:
        if self._has_moved:
            return Cue(_("Thinking…") if self.analyst.busy else "")
        is_plain = usual.tone is Tone.TASK and not self.controller.chosen
        return Cue(_("You went wrong here. Find a better move"), Tone.TASK) if is_plain else usual

    def back(self) -> None:
        self.sitting.give_up()

    def result(self, ended: Ended) -> Sheet | None:
        return None

    def close(self) -> None:
        self.analyst.close()

    def _tell(self, judgement: Judgement | None) -> None:
        """None for the review's own move."""
        is_last = self._at + 1 == len(self._points)
        onward = (
            Answer(_("Finish"), self.back) if is_last else Answer(_("Next"), partial(self._go, 1))
        )
        if judgement and judgement.grade in ERRORS:
            self.app.audio.play("refuse")
            again = Answer(_("Try again"), partial(self._go, 0))
            dialog = Dialog(
                self.app, _("Not yet"), study_words.verdict(_, judgement), again, onward
            )
        else:
            self.app.audio.play("out")
            words = study_words.verdict(_, judgement) if judgement else _("That is the best move.")
            dialog = Dialog(self.app, _("Better!"), words, onward)
        self.app.open(dialog)

    def _go(self, step: int) -> None:
        self.sitting.give_up()
        self.app.go.retry(self._points, self._at + step)
