"""The strip under the viewer's table: the graph, the buttons that step, and the review's sum."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect, Surface

from engine.study.review import ERRORS, Grade, accuracy
from game.present import study_words as words
from game.present.coach_words import accuracy_words
from game.present.names import IconName
from game.scenes.study import charts
from game.scenes.study.playback import Playback
from game.scenes.study.review import Review
from game.scenes.study.widgets import Graph
from game.ui import panels, text, theme
from game.ui.controls import Button
from game.ui.i18n import _
from game.ui.widget import Box, Label, Painted, Widget, cell, columns

_ROW = theme.ROW_HEIGHT
_CONTROLS_WIDTH = 274
_WIDEST_SUMMARY = 720
_PROGRESS_WORDS = 200


def timeline(box: Box, playback: Playback, review: Review, failed: bool) -> Iterator[Widget]:
    x, y, width, height = box
    caption = _("Chance of escaping: {name}").format(name=playback.sitters()[playback.seat].name)
    if review.is_done and (share := accuracy(review.judgements.values())) is not None:
        caption = f"{caption}  ·  {accuracy_words(_, share)}"
    yield Graph(
        (x, y, width, height - _ROW - theme.GAP),
        caption,
        review.chances(),
        review.marks(),
        playback.at,
        playback.end,
        playback.go_to,
    )
    y += height - _ROW
    yield from _controls((x, y, _CONTROLS_WIDTH, _ROW), playback)
    room = min(width - _CONTROLS_WIDTH - 2 * theme.GAP, _WIDEST_SUMMARY)
    left = x + width - room
    if failed:
        yield Label((left, y, room, _ROW), words.thinking_failed(_), theme.SMALL, theme.CORAL)
    elif review.is_done:
        yield from _errors((left, y, room, _ROW), playback, review)
    else:
        place = (left, y, _PROGRESS_WORDS - theme.GAP, _ROW)
        yield Label(place, _("Reviewing…"), theme.SMALL, theme.MUTED, align="right")
        bar = (left + _PROGRESS_WORDS, y + 17, room - _PROGRESS_WORDS, 10)
        yield Painted(bar, partial(charts.draw_progress, review.progress))


def _controls(box: Box, playback: Playback) -> Iterator[Button]:
    play: IconName = "pause" if playback.playing else "play"
    controls: tuple[tuple[IconName, str, Callable[[], None]], ...] = (
        ("first", _("To the start (Home)"), partial(playback.go_to, 0)),
        ("step-back", _("Back one move (left arrow)"), playback.back),
        (play, _("Play or pause (Space)"), playback.toggle_playing),
        ("step-forward", _("On one move (right arrow)"), playback.forward),
        ("last", _("To the end (End)"), partial(playback.go_to, playback.end)),
    )
    for place, (icon, hint, action) in zip(columns(box, len(controls), 6), controls, strict=True):
        panel = panels.RED if icon == play else panels.PLATE
        yield Button(place, "", action, panel, icon, hint=hint, default=icon == play)


def _errors(box: Box, playback: Playback, review: Review) -> Iterator[Button]:
    for place, grade in zip(columns(box, len(ERRORS), 8), ERRORS, strict=True):
        stops = [moves for moves, each in review.marks().items() if each is grade]
        yield Button(
            place,
            _count_of(grade, len(stops)),
            partial(playback.go_round, stops, 1),
            paint=partial(_paint_count, grade, len(stops)),
            enabled=bool(stops),
            hint=_("The up and down arrows go through the turning points"),
        )


def _count_of(grade: Grade, count: int) -> str:
    if grade is Grade.BLUNDER:
        line = _.ngettext("{count} blunder", "{count} blunders", count)
    elif grade is Grade.MISTAKE:
        line = _.ngettext("{count} mistake", "{count} mistakes", count)
    else:
        line = _.ngettext("{count} inaccuracy", "{count} inaccuracies", count)
    return line.format(count=count)


def _paint_count(grade: Grade, count: int, surface: Surface, rect: Rect, scale: float) -> None:
    charts.draw_grade(grade, surface, cell(rect, scale, (12, 10, 24, 24)), scale)
    room = Rect(rect.left + 44 * scale, rect.top, rect.width - 52 * scale, rect.height)
    colour = theme.CREAM if count else theme.MUTED
    text.draw(surface, _count_of(grade, count), room, theme.SMALL * scale, colour, "bold")
