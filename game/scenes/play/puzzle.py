"""A puzzle at the table."""

from collections.abc import Iterator
from copy import replace
from functools import partial

import pygame

from engine.record import Record
from engine.study.puzzles import solver_view, still_wins
from game.app import App
from game.app.analyst import analyst_for
from game.app.dialog import Dialog
from game.app.page import Sheet
from game.art import pictures
from game.present import study_words, wording
from game.present.actions import Action
from game.present.answer import Answer
from game.present.coach_words import THEMES, rating_words
from game.present.commands import Command
from game.present.controller import Controller
from game.present.names import AVATARS
from game.present.tableau import Cue, Tone
from game.scenes.play.mode import Mode
from game.scenes.sitting.sitting import Sitting
from game.store.ladder import Ladder
from game.store.puzzle_book import Progress, Puzzle
from game.table import signs
from game.table.canvas import Stamp
from game.table.layout import SIGNS
from game.ui import decor, theme
from game.ui.i18n import _
from game.ui.widget import Painted, Widget
from net import BotSpec, Ended, Event, GameSpec, Moved, Settings

_PUZZLE_TABLE = Settings(level="expert", pace=0.8)  # `expert` plays endgames exactly
_OPPONENTS = {"easy": "kot", "medium": "lisa", "hard": "yaga", "fiendish": "koschei"}
_TITLE_CORNER = (116, 14)


def puzzle_spec(puzzle: Puzzle, retry: Record | None) -> GameSpec:
    foe = BotSpec(AVATARS.index(_OPPONENTS.get(puzzle.grade or "", "volk")))
    seat = solver_view(puzzle.record).seat
    return GameSpec(_PUZZLE_TABLE, [foe], position=retry or puzzle.record, seat=seat, keep=False)


class _Solved(Dialog):
    extra_height = 150

    def __init__(self, app: App, starred: bool, more: str, *answers: Answer) -> None:
        message = _("Solve it with no hint and no second try to earn its star.")
        if starred:
            message = _("No hint and no second try: the star is yours.")
        super().__init__(app, _("Solved!"), f"{message}\n{more}".strip(), *answers)
        self._starred = starred

    def build(self) -> Iterator[Widget]:
        yield from super().build()
        x, y, width, height = self.inside
        yield Painted((x, y + height - 222, width, self.extra_height), self._paint_prize)

    def _paint_prize(self, surface: pygame.Surface, rect: pygame.Rect, scale: float) -> None:
        decor.draw_centred(surface, pictures.picture("wreath", rect.height), rect)
        decor.draw_centred(surface, decor.solved_mark(self._starred, rect.height * 2 // 5), rect)


class PuzzleMode(Mode):
    """Any move that keeps the win is right. After a slip the game goes on, to show why it fails."""

    # Every card is face up, so there is nothing to count; a slip is taken back whole.
    aids = (Command.LOG, Command.HINT)
    has_open_hands = True

    def __init__(
        self, puzzle: Puzzle, retried: bool, sitting: Sitting, controller: Controller
    ) -> None:
        super().__init__(sitting, controller)
        self.session = sitting.session
        self.puzzle, self.progress, self.ladder = puzzle, Progress(), Ladder()
        self.analyst = analyst_for(self.app)
        self.slipped = self._is_over = False
        self._retried = retried
        self._seat = solver_view(puzzle.record).seat
        # How many moves had been made when the win was last proven.
        self._sound = len(self.session.public.log) if self.session.public else 0

    def receive(self, event: Event) -> None:
        self._is_over |= isinstance(event, Ended)
        match event:
            case Moved(view=view) if view and event.seat == self._seat and not self.slipped:
                checked = partial(self._checked, len(view.public.log))
                self.analyst.ask(partial(still_wins, view), checked)
            case Ended() if self._is_won(event):
                helped = self._retried or "hints" in event.record.about.marks
                self.ladder.rate(self.puzzle, not helped)
                self.progress.record(self.puzzle, "helped" if helped else "unaided")
                if self.progress.trouble:
                    self.app.toast(wording.trouble(_, self.progress.trouble), alarm=True)

    def update(self) -> bool:
        was_busy = self.analyst.busy
        self.analyst.poll()
        return was_busy != self.analyst.busy

    def buttons(self) -> list[Action]:
        again = Action(_("Try again"), Command.UNDO, self._retry, "undo", accent="gold")
        return [again] if self.slipped and not self._is_over else []

    def notes(self) -> Iterator[Stamp]:
        unit, words = self.app.scale, study_words.puzzle_title(_, self.puzzle)
        title = signs.pill(words, signs.DARK, theme.BODY, unit, "puzzle")
        yield Stamp(SIGNS, title, *(round(along * unit) for along in _TITLE_CORNER))

    def cue(self, usual: Cue) -> Cue:
        if self.controller.chosen or usual.tone not in (Tone.TASK, Tone.WAIT) or self._is_over:
            return usual
        if self.slipped:
            return Cue(_("That lets the win go. Try again, or play on to see why"), Tone.FAULT)
        public = self.session.public
        if not public or usual.tone is not Tone.TASK or self.analyst.busy:
            return usual
        if len(public.log) > len(self.puzzle.record.moves):
            return Cue(_("Right so far. Keep the win"), Tone.TASK)
        if not self.puzzle.grade:
            return Cue(_("You could have won from here. Find how"), Tone.TASK)
        if public.table:
            return Cue(_("You defend, and only one move wins"), Tone.TASK)
        return Cue(_("Your lead, and only one card wins"), Tone.TASK)

    def back(self) -> None:
        self.sitting.give_up()

    def result(self, ended: Ended) -> Sheet:
        app, back = self.app, Answer(_("Back"), self.back)
        if not self._is_won(ended):
            app.audio.play("draw")
            message = _("This endgame can be won. Go back to the move that let it slip?")
            return Dialog(app, _("Not solved"), message, Answer(_("Try again"), self._retry), back)
        app.audio.play("win")
        following = self.progress.next_unsolved(self.puzzle) if self.puzzle.grade else None
        onward = [Answer(_("Next puzzle"), partial(self._start, following))] if following else []
        facts = [rating_words(_, self.ladder.now.rating)] * bool(self.puzzle.rating)
        facts += [_(THEMES[self.puzzle.theme])] if self.puzzle.theme else []
        is_starred = self.progress.solved.get(self.puzzle.key) == "unaided"
        return _Solved(app, is_starred, " · ".join(reversed(facts)), *onward, back)

    def close(self) -> None:
        self.analyst.close()

    def _is_won(self, ended: Ended) -> bool:
        return bool(ended.outcome.durak) and self._seat not in ended.outcome.durak

    def _checked(self, moves: int, wins: bool | None) -> None:
        if wins is False:
            self.slipped = True
            self.ladder.rate(self.puzzle, False)
            self.app.audio.play("refuse")
        else:
            self._sound = moves

    def _retry(self) -> None:
        """From the player's first move that is not known to be good."""
        log = self.session.public.log if self.session.public else ()
        own = (number for number in range(self._sound, len(log)) if log[number][0] == self._seat)
        good = log[: next(own, len(self.puzzle.record.moves))]
        self._start(self.puzzle, replace(self.puzzle.record, moves=good))

    def _start(self, puzzle: Puzzle, retry: Record | None = None) -> None:
        self.sitting.give_up()
        self.app.go.puzzle(puzzle, retry)
