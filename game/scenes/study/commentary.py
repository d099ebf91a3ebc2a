"""What the viewer says of a move: its row in the list, its card, and the line on the table."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect, Surface

from engine.moves import Move
from engine.public import Play
from engine.study.review import ERRORS, Judgement
from game.present import rule_words
from game.present import study_words as words
from game.present.history import verb_for
from game.present.tableau import Cue, Tone
from game.scenes.study import charts
from game.scenes.study.playback import Playback
from game.scenes.study.review import Review
from game.table import notes
from game.table.cardlook import ADVICE_COLOUR
from game.ui import decor, panels, theme
from game.ui.controls import Button
from game.ui.i18n import _
from game.ui.panels import Panel
from game.ui.pen import Pen
from game.ui.widget import Box, Label, Painted, Widget

_CURRENT = Panel((104, 66, 44), (74, 44, 34), theme.GOLD, 1.5)


def last_judgement(playback: Playback, review: Review) -> Judgement | None:
    """Of the move just made, unless that is only a first impression."""
    judgement = review.judgements.get(playback.at - 1)
    return judgement if judgement and (judgement.grade or judgement.exact) else None


def better_move(playback: Playback, review: Review) -> Move | None:
    judgement = last_judgement(playback, review)
    return judgement.better if judgement else None


def cue(playback: Playback, review: Review) -> Cue:
    if playback.alternative:
        return Cue(_("The better move"), Tone.TASK)
    if better := better_move(playback, review):
        return Cue(words.instead(_, better), Tone.ADVICE)
    if playback.at == playback.end:
        return Cue(words.ending(_, playback.players, playback.worlds[-1].public.durak))
    return Cue()


def paint_row(
    playback: Playback, review: Review, surface: Surface, rect: Rect, scale: float, row: int
) -> None:
    at = playback.stops[row]
    if at == playback.at:
        _CURRENT.draw(surface, rect, scale)
    pen = Pen(surface, rect, scale)
    if not at:
        rules = rule_words.rules_name(_, playback.record.deal.rules)
        line = _("The deal: {rules}").format(rules=rules)
        pen.line(line, (12, 0, 230, 32), theme.TINY, face="bold")
        return
    _paint_play(playback, at, playback.record.moves[at - 1], surface, rect, scale)
    judgement = review.judgements.get(at - 1)
    if judgement and judgement.grade and charts.GRADE_LOOKS[judgement.grade][0]:
        charts.draw_grade(judgement.grade, surface, pen.at((229, 5, 22, 22)), scale)
    elif not (before := playback.worlds[at - 1].public).table:
        bout = str(before.bouts + 1)
        pen.line(bout, (227, 0, 26, 32), theme.TINY, theme.GOLD_DEEP, "display", "center")


def comment(
    box: Box, playback: Playback, review: Review, show_better: Callable[[], object]
) -> Iterator[Widget]:
    yield Painted(box, panels.WELL.draw)
    x, y, width = box[0] + 14, box[1] + 8, box[2] - 28
    judgement = last_judgement(playback, review)
    title, colour = _heading(playback), theme.GOLD
    if judgement and judgement.grade:
        title, colour = _(words.GRADES[judgement.grade]), charts.GRADE_LOOKS[judgement.grade][1]
    yield Label((x, y, width, 32), title, theme.BODY + 1, colour, "display")
    if not judgement or judgement.grade not in ERRORS:
        yield Label((x, y + 34, width, 70), _outlook(playback, review), theme.SMALL, wrap=True)
        keys = _(
            "Step with the left and right arrows, or drag along the graph. "
            "Up and down go to the turning points."
        )
        yield Label((x, y + 108, width, 82), keys, theme.TINY, theme.MUTED, wrap=True, middle=True)
        return
    yield Label((x, y + 34, width, 50), words.verdict(_, judgement), theme.SMALL, wrap=True)
    if not judgement.better:
        yield Label((x, y + 92, width, 50), _("It was better to wait."), theme.SMALL, wrap=True)
        return
    yield Label((x, y + 86, width, 22), _("The better move"), theme.TINY, ADVICE_COLOUR, "bold")
    paint = partial(_paint_play, playback, playback.at, (playback.seat, judgement.better))
    yield Painted((x - 6, y + 109, width + 6, 32), paint)
    label = _("Back to the game") if playback.alternative else _("Show it on the table")
    hint = _("Switch between the move made and the better one (B)")
    yield Button((x, y + 148, width, 38), label, show_better, size=theme.TINY, hint=hint)


def _heading(playback: Playback) -> str:
    if not playback.at:
        return _("Review")
    return _("Bout {number}").format(number=playback.worlds[playback.at - 1].public.bouts + 1)


def _outlook(playback: Playback, review: Review) -> str:
    if review.fate is not None and playback.at >= review.settled_at:
        return words.fate(_, review.fate, playback.sitters()[playback.seat].name)
    if judgement := last_judgement(playback, review):
        return words.verdict(_, judgement)
    known = [chance for moves, chance in review.chances().items() if moves <= playback.at]
    if playback.at and known:
        return words.chance(_, known[-1])
    return _("Each move is judged by what its player could know.")


def _paint_play(
    playback: Playback, at: int, play: Play, surface: Surface, rect: Rect, scale: float
) -> None:
    pen, (seat, move) = Pen(surface, rect, scale), play
    before = playback.worlds[at - 1].public
    pen.avatar(playback.board.dressing.sitters[seat].avatar, (6, 0, 26, 32))
    colour = theme.CREAM if seat == playback.seat else theme.MUTED
    pen.line(_(verb_for(before, move)), (38, 0, 94 if move.cards else 188, 32), theme.TINY, colour)
    style = decor.card_style(playback.board.app.settings)
    notes.draw_chips(surface, move, pen.at((135, 0, 90, 32)), style, scale)
