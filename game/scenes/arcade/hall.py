"""The arcade's hall: a run to begin or go on with, the daily run, and the top ten."""

import secrets
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from pygame import Rect, Surface

from assets.make.moods import Mood
from engine.arcade import ROADS, SEEDS, daily_seed
from engine.arcade.feats import Feat
from engine.arcade.road import BOSSES
from engine.arcade.run import Run
from game.app import App
from game.app.dialog import Dialog, Prompt
from game.app.page import Page
from game.present import arcade_words, wording
from game.present.answer import Answer
from game.scenes.arcade import parts
from game.scenes.arcade.calendar import calendar
from game.store.arcade_book import ArcadeBook
from game.store.journey import Journey
from game.ui import decor, panels, theme
from game.ui.controls import Button, Choice
from game.ui.i18n import _
from game.ui.pen import Pen
from game.ui.widget import Box, Icon, Label, Painted, Widget, columns, heading, note

_BOARDS = columns((28, 100, 1224, 670), 3, 18)
_RANDOM_SEEDS = 10**6  # few enough digits to say aloud


class Hall(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._read()
        self.road = self.book.honours.roads
        for file in self.book, self.journey, self.daily:
            if file.trouble:
                app.open(Dialog(app, _("Arcade"), wording.trouble(_, file.trouble)))

    def resize(self) -> None:
        super().resize()
        self._read()

    def build(self) -> Iterator[Widget]:
        yield from self.header(_("Arcade"))
        titles = _("Choose a road"), _("The daily run"), _("Top ten")
        for board, title, fill in zip(
            _BOARDS, titles, (self._run, self._daily, self._top), strict=True
        ):
            x, y, width, height = board
            yield Painted(board, decor.draw_board)
            yield heading((x + 84, y + 26, width - 168, 40), title, "center")
            yield from fill((x + 28, y + 92, width - 56, height - 120))

    def new_run(self, seed: int | None = None) -> None:
        journey = self.journey
        run = Run(secrets.randbelow(_RANDOM_SEEDS) if seed is None else seed, self.road)
        self._begin(journey, partial(journey.begin, run, self.app.profile.name))

    def play_seed(self, seed: int) -> None:
        """A run that is already on that seed goes on."""
        if self.journey.is_under_way and self.journey.run.seed == seed:
            self.app.go.road(self.journey)
        else:
            self.new_run(seed)

    def play_daily(self) -> None:
        """One try a day. An earlier day's run that is under way is finished first."""
        daily, today = self.daily, date.today()
        if not daily.is_under_way:
            if today in self.book.honours.days:
                self.app.toast(_("Today's run has been played. Come back tomorrow!"))
                return
            daily.begin(Run(daily_seed(today)), self.app.profile.name, today)
        self.app.go.road(daily)

    def _read(self) -> None:
        self.book = ArcadeBook()
        self.journey, self.daily = (
            Journey(self.book, is_daily=False),
            Journey(self.book, is_daily=True),
        )

    def _run(self, box: Box) -> Iterator[Widget]:
        x, y, width, height = box
        journey, honours = self.journey, self.book.honours
        roads = {road: str(road) for road in range(1, ROADS + 1)}
        locked = frozenset(road for road in roads if road > honours.roads)
        yield Choice(
            (x, y, width, theme.ROW_HEIGHT),
            roads,
            self.road,
            partial(setattr, self, "road"),
            locked,
        )
        name, line = arcade_words.ROADS[self.road - 1]
        yield Label((x, y + 54, width, 30), _(name), theme.BODY, theme.CREAM, "display", "center")
        more = _("Clear it to open a harder road.") if self.road == honours.roads < ROADS else ""
        yield note((x, y + 88, width, 72), f"{_(line)} {more}", "center")
        if journey.is_under_way:
            run, go = journey.run, partial(self.app.go.road, journey)
            yield Button(
                (x, y + 176, width, 76), _("Continue"), go, panels.RED, "play", 27, default=True
            )
            words = _("Stage {stage} · {score} points").format(
                stage=run.stage + 1, score=arcade_words.figure(_, run.score)
            )
            yield note((x, y + 260, width, 26), words, "center")
            yield from parts.hearts(x + width / 2, y + 290, 28, run.lives)
            yield Button((x, y + 340, width, 56), _("New run"), self.new_run, icon="plus")
        else:
            yield Painted((x, y + 166, width, 130), _paint_bosses)
            yield Button(
                (x, y + 320, width, 76),
                _("New run"),
                self.new_run,
                panels.RED,
                "play",
                27,
                default=True,
            )
        yield Button((x, y + 408, width, 56), _("Play a seed…"), self._ask_for_seed, icon="dice")
        words = _("Achievements: {count} of {all}").format(count=len(honours.feats), all=len(Feat))
        yield Button(
            (x, y + height - 74, width, 74),
            words,
            self.app.go.achievements,
            icon="trophy",
            size=theme.SMALL,
        )

    def _daily(self, box: Box) -> Iterator[Widget]:
        x, y, width, height = box
        today, honours = date.today(), self.book.honours
        yield from calendar((x, y - 6, width, 330), today, honours.days)
        streak = honours.streak(today)
        words = _.ngettext("{count} day in a row", "{count} days in a row", streak).format(
            count=streak
        )
        yield Icon(
            (x + width / 2 - 16, y + 338, 32, 32), "flame", theme.CORAL if streak else theme.FAINT
        )
        yield Label((x, y + 374, width, 30), words, theme.BODY, face="bold", align="center")
        yield note(
            (x, y + 410, width, 56),
            _("The same rivals and cards for everyone, once a day."),
            "center",
        )
        is_played = today in honours.days and not self.daily.is_under_way
        words = (
            _("Continue")
            if self.daily.is_under_way
            else _("Come back tomorrow")
            if is_played
            else _("Play today's")
        )
        yield Button(
            (x, y + height - 74, width, 74),
            words,
            self.play_daily,
            panels.GOLD,
            "calendar",
            enabled=not is_played,
        )

    def _top(self, box: Box) -> Iterator[Widget]:
        return parts.top_ten(box, self.book.honours.top)

    def _begin(self, journey: Journey, begin: Callable[[], None]) -> None:
        def go() -> None:
            begin()
            self.app.go.road(journey)

        if journey.is_under_way and journey.run.path:
            question = _("The run that is under way ends here, and keeps its score.")
            self.app.open(
                Dialog(
                    self.app,
                    _("Start a new run?"),
                    question,
                    Answer(_("New run"), go),
                    Answer(_("Cancel")),
                )
            )
        else:
            go()

    def _ask_for_seed(self, complaint: str = "", typed: str = "") -> None:
        words = complaint or _(
            "A run's seed is shown on its map. The same seed gives the same run."
        )
        self.app.open(
            Prompt(self.app, _("Seed"), words, self._read_seed, len(str(SEEDS)) + 2, typed)
        )

    def _read_seed(self, typed: str) -> None:
        digits = "".join(typed.split())
        if digits.isdecimal() and int(digits) < SEEDS:
            self.play_seed(int(digits))
        else:
            self._ask_for_seed(_("A seed is a whole number of up to nine digits."), typed)


def _paint_bosses(surface: Surface, rect: Rect, scale: float) -> None:
    pen = Pen(surface, rect, scale)
    babushka, yaga, koschei = (boss.characters[0] for boss in BOSSES.values())
    pen.avatar(babushka, (pen.width / 2 - 148, 24, 96, 96), Mood.GLAD)
    pen.avatar(yaga, (pen.width / 2 + 52, 24, 96, 96))
    pen.avatar(koschei, (pen.width / 2 - 65, 0, 130, 130))
