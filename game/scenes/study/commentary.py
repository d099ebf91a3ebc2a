"""What the viewer says of a move: its row in the list, its card, and the line on the table."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect, Surface

from engine.moves import Move
from engine.study.faults import Explained
from engine.study.review import ERRORS, Judgement
from game.present import coach_words, rule_words
from game.present import study_words as words
from game.present.history import verb_for
from game.present.tableau import Cue, Tone
from game.scenes.study import charts
from game.scenes.study.playback import Playback
from game.scenes.study.review import Review
from game.table import notes
from game.ui import decor, panels, theme
from game.ui.controls import Button
from game.ui.i18n import _
from game.ui.panels import Panel
from game.ui.pen import Pen
from game.ui.widget import Box, Label, Painted, Widget, columns

_CURRENT = Panel((104, 66, 44), (74, 44, 34), theme.GOLD, 1.5)


def last_judgement(playback: Playback, review: Review) -> Judgement | None:
    """Of the move just made, unless that is only a first impression."""
    judgement = review.judgements.get(playback.at - 1)
    return judgement if judgement and (judgement.grade or judgement.exact) else None


def better_move(playback: Playback, review: Review) -> Move | None:
    judgement = last_judgement(playback, review)
    return judgement.better if judgement and not playback.is_punishing else None


def explanation(playback: Playback, review: Review) -> Explained | None:
    return (review.explained or {}).get(playback.at - 1)


def cue(playback: Playback, review: Review) -> Cue:
    if playback.alternative:
        return Cue(_("The better move"), Tone.TASK)
    if explained := explanation(playback, review):
        names = [sitter.name for sitter in playback.sitters()]
        return Cue(coach_words.reason(_, explained.diagnosis, names), Tone.ADVICE)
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
    _paint_play(playback, at, surface, rect, scale)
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
    is_error = judgement and judgement.grade in ERRORS
    words_now = (
        words.verdict(_, judgement) if judgement and is_error else _outlook(playback, review)
    )
    yield Label((x, y + 32, width, 46), words_now, theme.SMALL, wrap=True)
    if judgement and judgement.options:
        for place, (move, chance) in enumerate(judgement.options):
            row = (x - 6, y + 80 + 30 * place, width + 12, 30)
            yield Painted(row, partial(_paint_option, playback, move, chance))
    elif is_error:
        yield Label((x, y + 92, width, 50), _("It was better to wait."), theme.SMALL, wrap=True)
    else:
        keys = _(
            "Step with the left and right arrows, or drag along the graph. "
            "Up and down go to the turning points."
        )
        yield Label((x, y + 108, width, 82), keys, theme.TINY, theme.MUTED, wrap=True, middle=True)
    foot = (x - 6, y + 176, width + 12, 38)
    if playback.is_aside:
        yield Button(
            foot, _("Back to the game"), partial(playback.go_to, playback.at), size=theme.TINY
        )
    elif judgement and is_error:
        why, better = columns(foot, 2, 6)
        if explained := explanation(playback, review):
            punish = partial(playback.show_punishment, explained.line)
            hint = _("Play out what follows from it (W)")
            yield Button(why, _("Why?"), punish, size=theme.TINY, hint=hint)
        if judgement.better:
            hint = _("Switch between the move made and the better one (B)")
            yield Button(better, _("Better"), show_better, size=theme.TINY, hint=hint)


def _paint_option(
    playback: Playback, move: Move, chance: float, surface: Surface, rect: Rect, scale: float
) -> None:
    pen, before = Pen(surface, rect, scale), playback.worlds[playback.at - 1].public
    is_made = move == playback.record.moves[playback.at - 1][1]
    colour = theme.GOLD if is_made else theme.CREAM
    pen.line(_(verb_for(before, move)), (6, 0, 98, 30), theme.TINY, colour)
    style = decor.card_style(playback.board.app.settings)
    notes.draw_chips(surface, move, pen.at((108, 0, 92, 30)), style, scale)
    pen.line(
        words.percent(_, chance), (pen.width - 58, 0, 52, 30), theme.TINY, colour, "bold", "right"
    )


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


def _paint_play(playback: Playback, at: int, surface: Surface, rect: Rect, scale: float) -> None:
    pen, (seat, move) = Pen(surface, rect, scale), playback.record.moves[at - 1]
    before = playback.worlds[at - 1].public
    pen.avatar(playback.board.dressing.sitters[seat].avatar, (6, 0, 26, 32))
    colour = theme.CREAM if seat == playback.seat else theme.MUTED
    pen.line(_(verb_for(before, move)), (38, 0, 94 if move.cards else 188, 32), theme.TINY, colour)
    style = decor.card_style(playback.board.app.settings)
    notes.draw_chips(surface, move, pen.at((135, 0, 90, 32)), style, scale)
