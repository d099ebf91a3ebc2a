"""The road's map, between stages: where the player is, who is next, and which way to go."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from pygame import Rect, Surface

from assets.make.moods import Mood
from assets.make.places import MAP_SIZE, PLACES
from engine.arcade import STAGES
from engine.arcade.road import Encounter
from engine.arcade.run import Phase
from engine.charms import Charm
from game.app import App
from game.app.page import Page
from game.art import pictures
from game.present import arcade_words, wording
from game.present.characters import lines_of
from game.scenes.arcade import parts
from game.scenes.arcade.entrance import Entrance
from game.scenes.arcade.picking import PickSheet
from game.store.journey import Journey
from game.table import signs
from game.ui import decor, panels, theme
from game.ui.controls import Button, Choice, Control
from game.ui.i18n import _
from game.ui.pen import Pen
from game.ui.widget import Label, Painted, Widget

_MAP = (28, 92, *MAP_SIZE)
_LEFT, _WIDTH = 864, 360
_MIDDLE = _LEFT + _WIDTH / 2
_RIVAL, _BOSS, _TOKEN = 74, 96, 52
_TOKEN_SHIFT = -56 - 16j
_GATE = 40 + 560j  # where the token stands before the first stage
_WALK_SECONDS, _HOPS = 0.8, 3
_FRAME = panels.ring(theme.GOLD, 6, 5)


@dataclass(eq=False)
class _Stop(Control):
    """A rival on the map."""

    encounter: Encounter
    choose: Callable[[], object]
    is_next: bool
    is_beaten: bool
    is_missed: bool

    focusable: ClassVar[bool] = False

    def activate(self) -> None:
        decor.audio.play("tick")
        self.choose()

    def draw(self, surface: Surface) -> None:
        pen, side = (
            Pen(surface, self.rect.move(0, -self.px(4 * self.glow)), self.scale),
            self.box[2],
        )
        if self.is_next:
            pen.image(signs.halo(self.rect.height, theme.GOLD_LIGHT), (0, 0, side, side))
        inset = side * (0.25 if self.is_missed else 0)
        face = (inset, inset, side - 2 * inset, side - 2 * inset)
        pen.avatar(self.encounter.characters[0], face, Mood.SAD if self.is_beaten else Mood.CALM)
        if self.is_beaten:
            pen.image(
                pictures.picture("cap", self.px(side * 0.62)), (0, -side * 0.42, side, side * 0.62)
            )
        elif self.enabled and not self.encounter.is_boss:
            twist = _(arcade_words.TWISTS[self.encounter.twists[0]].name)
            pill = signs.pill(twist, signs.PAPER, 14, self.scale, "dice", 150)
            pen.image(pill, (0, side - 10, side, 20))
        elif self.encounter.is_boss:
            pen.image(signs.pill(_("Boss"), signs.RED, 14, self.scale), (0, side - 12, side, 20))


class RoadScene(Page):
    hint_box = (28, 774, 790, 24)

    def __init__(self, app: App, journey: Journey) -> None:
        super().__init__(app)
        self.journey = journey
        self.fork = 0
        self._stage = journey.run.stage
        self._from = self._token = self._place(self._stage - 1)
        self._walked = 0.0

    @property
    def encounter(self) -> Encounter:
        run = self.journey.run
        return (
            run.encounter
            if len(run.path) > run.stage or run.is_cleared
            else run.stages[run.stage][self.fork]
        )

    def update(self, dt: float) -> None:
        run = self.journey.run
        if run.phase is Phase.OVER:
            self.app.go.run_over(self.journey)
        elif run.phase is Phase.PICKING:
            if not self.app.overlays:
                self.app.open(
                    PickSheet(self.app, run.offer, run.charms, run.slots, self._pick, self.back)
                )
        elif self._stage != run.stage:
            self._stage = run.stage
            self._choose(0)
        elif self._walked < 1:
            self._walked = (
                1 if self.app.settings.reduced_motion else min(1, self._walked + dt / _WALK_SECONDS)
            )
            self._token = self._from + (self._place(run.stage) - self._from) * self._walked
            self.dirty = True
        super().update(dt)

    def build(self) -> Iterator[Widget]:
        run, day = self.journey.run, self.journey.day
        yield from self.header(
            _("The daily run") if day else _(arcade_words.ROADS[run.road - 1].name)
        )
        seed = _("Seed {seed}").format(seed=run.seed)
        yield Label((1030, 36, 216, 36), seed, theme.SMALL, theme.CREAM, "bold", "right")
        yield Painted(_MAP, _paint_map)
        yield from self._stops()
        yield Painted(_MAP, self._paint_token)
        yield Painted(theme.SIDE_BOARD, decor.draw_board)
        yield from parts.hearts(_MIDDLE, 112, 32, run.lives)
        score = arcade_words.figure(_, run.score)
        yield Label(
            (_LEFT + 50, 146, _WIDTH - 100, 40), score, 32, theme.GOLD_LIGHT, "display", "center"
        )
        yield from parts.charm_row(_MIDDLE, 192, 58, run.charms, run.slots)
        if run.phase is not Phase.OVER:
            yield from self._next_stage()

    def _stops(self) -> Iterator[Widget]:
        run = self.journey.run
        for stage, (encounters, places) in enumerate(zip(run.stages, PLACES, strict=True)):
            for fork, (encounter, at) in enumerate(zip(encounters, places, strict=True)):
                side = _BOSS if encounter.is_boss else _RIVAL
                is_missed = run.path[stage : stage + 1] not in ((), (fork,))
                twists = " · ".join(_(arcade_words.TWISTS[each].name) for each in encounter.twists)
                yield _Stop(
                    (_MAP[0] + at.real - side / 2, _MAP[1] + at.imag - side / 2, side, side),
                    encounter,
                    partial(self._choose, fork),
                    is_next=stage == run.stage and encounter == self.encounter,
                    is_beaten=stage < run.stage and not is_missed,
                    is_missed=is_missed,
                    enabled=stage == run.stage and run.phase is Phase.TRAVELLING,
                    hint=f"{parts.rival_name(encounter)} · {twists}",
                )

    def _next_stage(self) -> Iterator[Widget]:
        run, encounter = self.journey.run, self.encounter
        if run.phase is not Phase.PLAYING and len(run.stages[run.stage]) > 1:
            sides = {0: _("Easier"), 1: _("Harder, pays double")}
            yield Choice((_LEFT, 264, _WIDTH, theme.ROW_HEIGHT), sides, self.fork, self._choose)
        else:
            words = _("Stage {stage} of {all}").format(stage=run.stage + 1, all=STAGES)
            if len(encounter.forms) > 1:
                words = _("Beat him once more") if run.wins else _("He must be beaten twice")
            yield Label(
                (_LEFT, 264, _WIDTH, 44), words, theme.BODY, theme.GOLD, "display", "center"
            )
        yield Painted((_LEFT, 316, _WIDTH, 96), partial(_paint_rival, encounter))
        yield parts.tricks((_LEFT, 420, _WIDTH, 222), encounter, run.wins)
        purse = _("A win pays {points}").format(points=arcade_words.figure(_, encounter.purse))
        yield Label(
            (_LEFT, 644, _WIDTH, 28), purse, theme.SMALL, theme.GOLD_LIGHT, "bold", "center"
        )
        words = (
            _("Continue") if run.phase is Phase.PLAYING and self.journey.game.moves else _("Deal")
        )
        yield Button(
            (_LEFT, 678, _WIDTH, 64),
            words,
            self._play,
            panels.RED,
            "play",
            theme.HEADING,
            default=True,
        )

    def _place(self, stage: int) -> complex:
        if stage < 0:
            return _GATE
        path = self.journey.run.path
        return PLACES[stage][path[stage] if stage < len(path) else self.fork] + _TOKEN_SHIFT

    def _choose(self, fork: int) -> None:
        self.fork, self._from, self._walked = fork, self._token, 0.0
        self.refresh()

    def _pick(self, charm: Charm | None, dropped: Charm | None) -> None:
        self.journey.pick(charm, dropped)
        self.refresh()

    def _play(self) -> None:
        journey = self.journey
        if journey.run.phase is Phase.TRAVELLING:
            journey.enter(self.fork)
        if journey.run.phase is not Phase.PLAYING:
            return
        deal = partial(self.app.go.stage, journey)
        if journey.run.encounter.is_boss and not journey.game.moves:
            self.app.open(Entrance(self.app, journey.run, deal))
        else:
            deal()

    def _paint_token(self, surface: Surface, rect: Rect, scale: float) -> None:
        hop = 16 * abs(math.sin(self._walked * _HOPS * math.pi))
        x, y = self._token.real - _TOKEN / 2, self._token.imag - _TOKEN / 2 - hop
        pen = Pen(surface, rect, scale)
        pen.avatar(self.app.profile.avatar, (x, y, _TOKEN, _TOKEN), Mood.GLAD)
        pen.image(signs.pill(_("You"), signs.GOLD, 13, scale), (x, y + _TOKEN - 6, _TOKEN, 16))


def _paint_map(surface: Surface, rect: Rect, scale: float) -> None:
    surface.blit(pictures.picture("road", rect.height), rect)
    _FRAME.draw(surface, rect.inflate(6 * scale, 6 * scale), scale)


def _paint_rival(encounter: Encounter, surface: Surface, rect: Rect, scale: float) -> None:
    pen, character = Pen(surface, rect, scale), encounter.characters[0]
    pen.avatar(character, (0, 2, 92, 92))
    title = f"{parts.rival_name(encounter)} · {wording.level_name(_, encounter.level)}"
    pen.line(title, (104, 2, pen.width - 104, 30), theme.BODY, face="display")
    pen.paragraph(
        _(lines_of(character).habit), (104, 34, pen.width - 104, 62), theme.TINY + 1, theme.MUTED
    )
