"""After a stage's game: its points counted up cause by cause, and what it did to the run."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect, Surface

from assets.make.moods import Mood
from engine.arcade.run import PLAYER
from engine.arcade.score import standings
from engine.record import Record
from game.app import App
from game.app.page import Sheet
from game.art import pictures
from game.art.music import Backing
from game.present.arcade_words import award_name, feat_blurb, figure
from game.present.characters import lines_of
from game.scenes.arcade import parts
from game.store.journey import Milestone
from game.table import signs
from game.table.effects import Effects
from game.table.plates import portrait
from game.ui import panels, theme
from game.ui.controls import Button
from game.ui.i18n import _
from game.ui.pen import Pen
from game.ui.widget import Label, Painted, Widget, note

_FIRST_ROW, _NEXT_ROW = 0.5, 0.22  # seconds
_LIST_HEIGHT, _ROW = 372, 40


class TallySheet(Sheet):
    """Escape puts it aside, to look at the last cards."""

    def __init__(
        self, app: App, milestone: Milestone, record: Record, go_on: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self.record, self._go_on = record, go_on
        self.before, self.after, feats = milestone
        self.is_lost = self.after.losses > self.before.losses
        self.is_won = (self.after.stage, self.after.wins) != (self.before.stage, self.before.wins)
        self.rows = self._rows()
        self._time, self._shown = 0.0, len(self.rows) if app.settings.reduced_motion else 0
        self._confetti = Effects()
        if self.is_won and not app.settings.reduced_motion:
            self._confetti.confetti((app.size[0] * 0.28, app.size[1] * 0.35), 70, 820, 2, 0.2)
        if feats:
            names = ", ".join(feat_blurb(_, feat).name for feat in feats)
            app.toast(
                _.ngettext("Achievement: {names}", "Achievements: {names}", len(feats)).format(
                    names=names
                )
            )

    @property
    def backing(self) -> Backing:
        return Backing("victory" if self.is_won else "defeat")

    def update(self, dt: float) -> None:
        self._time += dt
        if self._shown < len(self.rows) and self._time > _FIRST_ROW + self._shown * _NEXT_ROW:
            self.app.audio.play("point", self._shown)
            self._shown += 1
            self.refresh()
        super().update(dt)
        self.dirty |= self._confetti.update(dt)

    def draw(self, surface: Surface, alpha: float) -> None:
        super().draw(surface, alpha)
        self._confetti.draw(surface, self.app.scale)

    def build(self) -> Iterator[Widget]:
        yield from self.board(1000, 660, self._title())
        x, y, width, height = self.inside
        yield Painted((x, y, 420, 380), self._paint_rival)
        yield from parts.hearts(x + 210, y + 388, 40, self.after.lives)
        if self.after.lives > self.before.lives:
            yield note((x, y + 432, 420, 26), _("A boss gives your lives back."), "center")
        left, room = x + 450, width - 460
        pitch = min(_ROW, _LIST_HEIGHT / max(len(self.rows), 1))
        for place, row in enumerate(self.rows[: self._shown]):
            yield Painted((left, y + place * pitch, room, pitch - 4), partial(_paint_row, *row))
        if not self.rows:
            words = _("Only a win banks its points. The stage is dealt again.")
            yield Label(
                (left, y, room, _LIST_HEIGHT),
                words,
                theme.HEADING,
                align="center",
                wrap=True,
                middle=True,
            )
        total = self.before.score + sum(points for _name, points in self.rows[: self._shown])
        yield Label((left + 12, y + 388, 200, 56), _("Score"), theme.HEADING, theme.GOLD, "display")
        yield Label(
            (left + 200, y + 388, room - 212, 56),
            figure(_, total),
            44,
            theme.GOLD_LIGHT,
            "display",
            "right",
        )
        foot = y + height - theme.BUTTON_HEIGHT
        yield Button(
            (left, foot, room, theme.BUTTON_HEIGHT),
            _("Continue"),
            self._go_on,
            panels.RED,
            "play",
            default=True,
        )
        yield Button(
            (x + 90, foot, 240, theme.BUTTON_HEIGHT), _("Review"), self._review, icon="chart"
        )

    def _rows(self) -> list[tuple[str, int]]:
        before, after = self.before, self.after
        if after.score == before.score:
            return []
        points: Counter[str] = Counter()
        for standing in standings(self.record.world().public):
            for award in standing.awards:
                if award.seat == PLAYER:
                    points[award_name(_, award)] += award.total
        rows = points.most_common()[::-1]
        if after.stage > before.stage:
            rows.append((_("The stage's purse"), before.encounter.purse))
        return rows + ([(_("Lives left"), after.life_bonus)] if after.is_cleared else [])

    def _title(self) -> str:
        if self.is_lost:
            return _("You are the durak!")
        if not self.is_won:
            return _("A draw costs no life")
        return (
            _("Stage {stage} is won!").format(stage=self.after.stage)
            if not self.after.wins
            else _("He is not finished yet")
        )

    def _review(self) -> None:
        self.back()
        self.app.go.review(self.record, False, then=partial(self.app.open, self))

    def _paint_rival(self, surface: Surface, rect: Rect, scale: float) -> None:
        pen, character = Pen(surface, rect, scale), self.before.encounter.characters[0]
        lines, stage = lines_of(character), (0, 0, pen.width, 330)
        mood = (
            Mood.GLAD
            if self.is_lost
            else Mood.CROSS
            if self.after.wins or not self.is_won
            else Mood.SAD
        )
        is_durak = 1 in (self.record.about.durak or ())
        pen.image(pictures.picture("wreath", round(330 * scale)), stage)
        pen.image(
            portrait(character, round(160 * scale), cap=is_durak, mood=mood),
            (0, 16 * is_durak, *stage[2:]),
        )
        words = lines.wins if self.is_lost else lines.loses if mood is Mood.SAD else lines.grumbles
        pen.image(signs.pill(_(words), signs.PAPER, 22, scale, widest=410), (0, 334, pen.width, 40))


def _paint_row(name: str, points: int, surface: Surface, rect: Rect, scale: float) -> None:
    pen, height = Pen(surface, rect, scale), rect.height / scale
    size = min(theme.BODY, height * 0.72)
    panels.TILE.draw(surface, rect, scale)
    pen.line(name, (12, 0, pen.width - 150, height), size)
    pen.line(
        f"+{figure(_, points)}",
        (pen.width - 142, 0, 130, height),
        size,
        theme.GOLD_LIGHT,
        "display",
        "right",
    )
