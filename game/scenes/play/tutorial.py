"""The first game: a short real game against two bots, with a coach who explains each new moment."""

from collections.abc import Iterator

from pygame import Rect, Surface

from assets import ROOT
from engine.bots.casual import casual_move
from engine.cards import SPADES, SUIT_CARDS, each
from engine.moves import DONE
from engine.record import read_record
from engine.rules import CLASSIC
from engine.view import View
from game.app import App
from game.app.dialog import Dialog
from game.app.page import Sheet
from game.art import cards
from game.present.answer import Answer
from game.present.controller import Controller
from game.present.lessons import OPENING, Lesson, lesson_for, lessons_in
from game.scenes.play.mode import Mode
from game.scenes.sitting.sitting import Sitting
from game.table import notes
from game.table.canvas import Stamp
from game.table.layout import SIGNS
from game.ui import decor
from game.ui.i18n import _
from game.ui.widget import Label, Painted, Widget
from net import BotSpec, Dealt, Ended, Event, GameSpec, Moved, Settings

_SEED = 1
_PACE = 1.3
_COMPANY = (2, 0)  # Babushka and Masha
_BOARD, _WITH_CARDS = (270, 4, 740, 262), (190, 130, 900, 400)
_NOTE_CORNER = (8, 58)


class Explanation(Sheet):
    """The game waits under it."""

    dims = closes_outside = False

    def __init__(self, app: App, lesson: Lesson) -> None:
        super().__init__(app)
        self.lesson = lesson

    def build(self) -> Iterator[Widget]:
        title, words = self.lesson.value
        has_cards = self.lesson is Lesson.GOAL
        yield from self.board_at(_WITH_CARDS if has_cards else _BOARD, _(title))
        x, y, width, _height = self.inside
        yield Label((x, y - 18, width, 84), _(words), align="center", wrap=True, middle=True)
        if has_cards:
            yield Painted((x, y + 76, width, 124), self._paint_ranks)
        done = self.done_button(_("I see"))
        done.default = True
        yield done

    def _paint_ranks(self, surface: Surface, rect: Rect, scale: float) -> None:
        suit, style = (
            list(each(CLASSIC.cards & SUIT_CARDS[SPADES])),
            decor.card_style(self.app.settings),
        )
        for place, card in enumerate(suit):
            face = cards.card_face(card, rect.height, style)
            left = rect.left + place * (rect.width - face.width) / (len(suit) - 1)
            surface.blit(face, (left, rect.top))


def tutorial_spec() -> GameSpec:
    position = read_record((ROOT / "tutorial.durak").read_bytes())
    return GameSpec(
        Settings(pace=_PACE),
        [BotSpec(each, "casual") for each in _COMPANY],
        _SEED,
        position,
        keep=False,
    )


class TutorialMode(Mode):
    """The coach only advises, so a player who tries something else still gets a whole game."""

    def __init__(self, sitting: Sitting, controller: Controller) -> None:
        super().__init__(sitting, controller)
        self.lesson: Lesson | None = None
        self.explained: list[Lesson] = []
        self._due = list(OPENING)
        self._coached: View | None = None
        self._before: View | None = None

    def update(self) -> bool:
        board = self.controller.board
        if self._due and board.caught_up and not self.app.overlays:
            self.explained.append(self._due.pop(0))
            self.app.open(Explanation(self.app, self.explained[-1]))
        view = self.controller.view if board.caught_up and not self._due else None
        if view is self._coached:
            return False
        self._coached, advice = view, None
        # With nothing to add, Done is said for the player, and there is nothing to explain.
        if view and view.public.turn == view.seat and view.legal() != [DONE]:
            advice = casual_move(view)
            self.lesson = lesson_for(view, advice)
        board.dress(advice=advice)
        return True

    def receive(self, event: Event) -> None:
        if isinstance(event, Moved) and self._before:
            taught = lessons_in(self._before, event.seat, event.move, event.public)
            self._due += [each for each in taught if each not in (*self.explained, *self._due)]
        if isinstance(event, Dealt | Moved):
            self._before = event.view
        elif isinstance(event, Ended):
            self.lesson, self._due = None, []

    def notes(self) -> Iterator[Stamp]:
        if self.lesson and self.controller.board.dressing.advice:
            unit, (title, words) = self.app.scale, self.lesson.value
            x, y = (round(along * unit) for along in _NOTE_CORNER)
            yield Stamp(SIGNS, notes.note(_(title), _(words), unit), x, y)

    def result(self, ended: Ended) -> Sheet:
        lost = ended.record.about.seat in ended.outcome.durak
        self.app.audio.play("durak" if lost else "win")
        title = _("You are the durak!") if lost else _("You have escaped!")
        words = _("That is the whole game. At any table, press R to read its rules.")
        play_on = Answer(_("Play against bots"), self._play_on)
        return Dialog(self.app, title, words, play_on, Answer(_("Menu"), self.sitting.close))

    def _play_on(self) -> None:
        self.sitting.close()
        self.app.go.solo_set_up()
