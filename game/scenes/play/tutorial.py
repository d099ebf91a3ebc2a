"""The first game: a short real game against a bot, with a coach who explains each new moment."""

from collections.abc import Iterator
from enum import Enum

from assets import ROOT
from engine.bots.casual import casual_move
from engine.cards import suit_of
from engine.moves import DONE, Kind, Move
from engine.record import read_record
from engine.view import View
from game.app.dialog import Answer, Dialog
from game.app.page import Sheet
from game.present.language import N_
from game.scenes.play.mode import Mode
from game.table import notes
from game.table.canvas import Stamp
from game.table.layout import SIGNS
from game.ui.i18n import _
from net import BotSpec, Ended, Event, GameSpec, Settings

_SEED = 1
_PACE = 1.3
_TEACHER = 2  # Babushka
_NOTE_CORNER = (8, 58)


class Lesson(Enum):
    ATTACK = (
        N_("Attack"),
        N_(
            "Get rid of your cards: the last player holding any is the durak, the fool. "
            "Drag a low card to the middle to attack."
        ),
    )
    THROW_IN = (
        N_("Throw in"),
        N_(
            "You may add any card whose rank is already on the table. "
            "It is a fine way to lose your low cards."
        ),
    )
    DONE = (
        N_("Done"),
        N_(
            "You could throw in more, but good cards are worth keeping. Press Done to end the bout."
        ),
    )
    COVER = (
        N_("Cover"),
        N_(
            "Now you defend. Drag a higher card of the same suit onto the attack. "
            "Cover every card, and you attack next."
        ),
    )
    TRUMP = (
        N_("Trumps"),
        N_(
            "The golden cards are trumps, the suit shown on the left. "
            "Even the lowest trump covers any card of another suit."
        ),
    )
    TAKE = (
        N_("Take"),
        N_(
            "When you cannot cover, or would rather not, press Take. "
            "You pick up the whole table and miss your attack."
        ),
    )
    ENDGAME = (
        N_("The last cards"),
        N_(
            "After each bout you drew back up to six, but now the talon is empty. "
            "Play out your hand to escape!"
        ),
    )


def tutorial_spec() -> GameSpec:
    position = read_record((ROOT / "tutorial.durak").read_bytes())
    return GameSpec(
        Settings(pace=_PACE), [BotSpec(_TEACHER, "casual")], _SEED, position, keep=False
    )


def lesson_for(view: View, move: Move) -> Lesson:
    """What the advised move has to teach."""
    public = view.public
    if move.kind is Kind.ATTACK and public.table:
        return Lesson.THROW_IN
    if move.kind is Kind.ATTACK:
        return Lesson.ATTACK if public.talon else Lesson.ENDGAME
    if move.target is not None:
        return Lesson.COVER if suit_of(move.target) == suit_of(move.cards[0]) else Lesson.TRUMP
    return Lesson.DONE if move == DONE else Lesson.TAKE


class TutorialMode(Mode):
    """The coach only advises, so a player who tries something else still gets a whole game."""

    lesson: Lesson | None = None
    _coached: View | None = None

    def update(self) -> bool:
        board = self.controller.board
        view = self.controller.view if board.caught_up else None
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
        if isinstance(event, Ended):
            self.lesson = None

    def notes(self) -> Iterator[Stamp]:
        if self.lesson:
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
