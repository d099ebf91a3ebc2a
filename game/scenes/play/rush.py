"""Rush at the table: one move a puzzle, against the clock."""

import math
import random
from collections.abc import Callable, Iterator
from copy import replace
from datetime import date

from engine.study.rush import Rush
from game.app import STEP
from game.present.controller import Controller
from game.present.study_words import instead
from game.present.tableau import Cue, Tone
from game.scenes.play.mode import Mode
from game.scenes.play.puzzle import puzzle_spec
from game.scenes.sitting.sitting import Sitting
from game.store.ladder import Ladder, RushScore
from game.store.puzzle_book import all_shipped
from game.table import signs
from game.table.canvas import Stamp
from game.table.layout import SIGNS
from game.ui import theme
from game.ui.i18n import _
from net import Ended, Event, GameSpec, Moved, Settings

# How long an answer stays on show. The clock stands meanwhile.
_AFTER_A_RIGHT_ONE, _AFTER_A_WRONG_ONE = 0.7, 2.0
_LAST_SECONDS = 15
_STILL_BOTS = Settings(pace=3600)


class Sprint:
    """One rush, from puzzle to puzzle."""

    def __init__(self) -> None:
        self.rush, self.ladder = Rush(), Ladder()
        self._unseen = sorted(all_shipped(), key=lambda puzzle: puzzle.rating)
        self.puzzle = self._unseen[0]

    def next_spec(self) -> GameSpec:
        """Each theme is as likely as another, or the commonest answer would be a good guess."""
        near = self.rush.within_reach(self._unseen)
        theme = random.choice(list({puzzle.theme for puzzle in near}))
        self.puzzle = random.choice([puzzle for puzzle in near if puzzle.theme is theme])
        self._unseen.remove(self.puzzle)
        return puzzle_spec(self.puzzle, None)._replace(settings=_STILL_BOTS)

    @property
    def is_over(self) -> bool:
        return self.rush.seconds <= 0 or not self._unseen


class RushMode(Mode):
    """`onward` is called for the next puzzle, and `over` with the score."""

    aids = ()
    has_open_hands = True
    piece = "boss"

    def __init__(
        self,
        sprint: Sprint,
        onward: Callable[[], object],
        over: Callable[[RushScore], object],
        sitting: Sitting,
        controller: Controller,
    ) -> None:
        super().__init__(sitting, controller)
        self.sprint, self.puzzle = sprint, sprint.puzzle
        self.won: float | None = None  # seconds, once it has been answered
        self._onward, self._over = onward, over
        self._leaves_at = math.inf

    def receive(self, event: Event) -> None:
        if isinstance(event, Moved) and self.won is None and (answer := self.puzzle.answer):
            made = replace(event.move, cards=tuple(sorted(event.move.cards)))
            is_right = made == answer
            self.won = self.sprint.rush.answer(is_right)
            self.sprint.ladder.rate(self.puzzle, is_right)
            self.app.audio.play("charm" if is_right else "sink")
            self._leaves_at = self.app.now + (
                _AFTER_A_RIGHT_ONE if is_right else _AFTER_A_WRONG_ONE
            )
            self.controller.board.dress(advice=None if is_right else answer)

    def update(self) -> bool:
        rush = self.sprint.rush
        shown = math.ceil(rush.seconds)
        if self.won is None:
            rush.seconds = max(0.0, rush.seconds - STEP)
        if self.app.now >= self._leaves_at or (self.won is None and self.sprint.is_over):
            self._go_on()
        elif shown != math.ceil(rush.seconds) <= _LAST_SECONDS:
            self.app.audio.play("tick")
        return shown != math.ceil(rush.seconds)

    def notes(self) -> Iterator[Stamp]:
        rush, unit = self.sprint.rush, self.app.scale
        minutes, seconds = divmod(math.ceil(rush.seconds), 60)
        panel = signs.RED if rush.seconds <= _LAST_SECONDS else signs.GOLD
        pills = [
            signs.pill(f"{minutes}:{seconds:02}", panel, 40, unit, "clock"),
            signs.pill(
                _("Solved: {count}").format(count=rush.solved), signs.DARK, 24, unit, "done"
            ),
        ]
        if rush.combo > 1:
            words = _("{count} in a row").format(count=rush.combo)
            pills.append(signs.pill(words, signs.RED, theme.BODY, unit, "flame"))
        top = round(12 * unit)
        for pill in pills:
            yield Stamp(SIGNS, pill, round(12 * unit), top)
            top += pill.height

    def cue(self, usual: Cue) -> Cue:
        if self.won is None:
            is_plain = usual.tone is Tone.TASK and not self.controller.chosen
            return Cue(_("Only one move wins"), Tone.TASK) if is_plain else usual
        change = _("{seconds:+.0f} s").format(seconds=self.won)
        if self.won < 0:
            assert self.puzzle.answer
            return Cue(f"{instead(_, self.puzzle.answer)} · {change}", Tone.FAULT)
        return Cue(f"{_('Right!')} {change}" if self.won else _("Right!"), Tone.ADVICE)

    def result(self, ended: Ended) -> None:
        return None

    def _go_on(self) -> None:
        if self.sprint.is_over:
            self.back()
        else:
            self.sitting.give_up()
            self._onward()

    def back(self) -> None:
        """It ends here, and keeps its score."""
        score = RushScore(self.app.profile.name, self.sprint.rush.solved, date.today())
        if score.solved:
            self.sprint.ladder.enter(score)
        self.sitting.give_up()
        self._over(score)
