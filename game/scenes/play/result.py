"""The end of a game: the durak is crowned, and the evening's tally grows."""

import math
from collections.abc import Iterator
from functools import partial

import pygame
from pygame import Rect, Surface

from engine.cards import Seat
from game.app import App
from game.app.page import Sheet
from game.art import pictures
from game.present import results, wording
from game.present.arcade_words import figure
from game.present.commands import Command
from game.scenes.sitting.sitting import Sitting
from game.table import signs
from game.table.effects import Effects
from game.table.plates import cap_place, portrait
from game.ui import decor, keys, panels, theme
from game.ui.controls import Button
from game.ui.i18n import _
from game.ui.pen import Pen
from game.ui.widget import Label, Painted, Widget, columns
from net import Ended, Stage, Verdict

_SIZE = (1000, 650)
_CODE = (8, 8, 186, 186)  # for latecomers, in a corner
_STAGE_WIDTH = 440
_ROW, _LIST_HEIGHT = 58, 384
_CAP_WAITS, _CAP_FALLS, _CAP_BOUNCES = 0.35, 0.35, 0.9  # seconds


class ResultSheet(Sheet):
    """Escape puts it aside, to look at the last cards."""

    def __init__(self, app: App, sitting: Sitting, ended: Ended) -> None:
        super().__init__(app)
        self.sitting, self.ended = sitting, ended
        self._seat, self._durak = ended.record.about.seat, ended.outcome.durak
        self._confetti = Effects()
        self._has_seen_podium = False
        self._time = _CAP_WAITS + _CAP_FALLS + _CAP_BOUNCES if app.settings.reduced_motion else 0.0
        escaped = self._seat is not None and self._seat not in self._durak
        app.audio.play("draw" if not self._durak else "win" if escaped else "durak")
        if escaped and self._durak and not app.settings.reduced_motion:
            for across in (0.25, 0.75):
                self._confetti.confetti((app.size[0] * across, app.size[1] * 0.3), 45, 760, 2, 0.5)

    def handle(self, event: pygame.Event) -> bool:
        if keys.pressed(event, Command.CHAT) and not self.sitting.session.state.solo:
            self.app.go.chat()
            return True
        return super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.dirty |= (
            self._confetti.update(dt) or self._time < _CAP_WAITS + _CAP_FALLS + _CAP_BOUNCES
        )
        self._time += dt

    def draw(self, surface: Surface, alpha: float) -> None:
        super().draw(surface, alpha)
        self._confetti.draw(surface, self.app.scale)

    def build(self) -> Iterator[Widget]:
        yield from self.board(*_SIZE, results.title(_, self.ended))
        state = self.sitting.session.state
        assert state.table
        joke = results.joke(_, self.ended, state.table)
        x, y, width, height = self.inside
        yield Painted((x, y, _STAGE_WIDTH, 350), self._paint_stage)
        if (inviting := self.sitting.inviting).phones and inviting.is_the_table:
            yield Painted(_CODE, inviting.paint_code)
        yield Label((x + 20, y + 352, _STAGE_WIDTH - 40, 56), joke, align="center", wrap=True)
        seats, left = results.ranking(self.ended), x + _STAGE_WIDTH + 24
        row = min(_ROW, _LIST_HEIGHT / len(seats))
        top = y + (_LIST_HEIGHT - row * len(seats)) / 2 + 8
        for place, seat in enumerate(seats):
            box = (left, top + place * row, x + width - left, row - 6)
            yield Painted(box, partial(self._paint_row, place + 1, seat))
        box, words = (x, y + height - 124, width, 28), results.between_games(_, state)
        yield Label(box, words, theme.SMALL, theme.GOLD, "bold", "center")
        if not state.solo:
            verdict = self.ended.verdict
            colour = theme.CORAL if verdict is Verdict.FAILED else theme.MUTED
            box = (x, y + height - 96, width, 28)
            yield Label(box, results.verdict(_, verdict), theme.SMALL, colour, align="center")
            yield Button(
                (x + width - 48, y - 68, 48, 48), "", self.app.go.chat, icon="chat", hint=_("Chat")
            )
        yield from self._buttons((x, y + height - theme.BUTTON_HEIGHT, width, theme.BUTTON_HEIGHT))

    def _buttons(self, foot: tuple[float, float, float, float]) -> Iterator[Button]:
        sitting, state = self.sitting, self.sitting.session.state
        again, review, lobby, leave = columns(foot, 4)
        table, go = state.table, self.app.go
        if state.score and state.score.offer:
            yield Button(again, _("Pick a charm"), go.pick_charm, panels.GOLD, "star", default=True)
        elif table and table.is_match_over and not self._has_seen_podium:
            yield Button(
                again, _("The podium"), self._show_podium, panels.GOLD, "trophy", default=True
            )
        elif state.seat is not None or state.is_host:
            waiting = bool(state.me and state.me.ready) and not state.is_host
            waiting |= bool(table and table.stage is not Stage.LOBBY)
            words = _("Waiting…") if waiting else _("Play again")
            if state.is_host and table and wording.choosing(_, table):
                words = _("Pick for them")
            start = sitting.session.start
            yield Button(again, words, start, panels.RED, "play", default=True, enabled=not waiting)
        yield Button(review, _("Review"), self._review, icon="chart")
        yield Button(lobby, _("Change the table") if state.solo else _("Lobby"), sitting.show_lobby)
        yield Button(leave, _("Menu"), sitting.close if state.solo else self.app.go.table_menu)

    def _show_podium(self) -> None:
        self._has_seen_podium = True
        self.app.go.podium()

    def _review(self) -> None:
        self.back()
        solo = self.sitting.session.state.solo
        self.app.go.review(self.ended.record, solo, then=partial(self.app.open, self))

    def _paint_stage(self, surface: Surface, rect: Rect, scale: float) -> None:
        decor.draw_centred(surface, pictures.picture("wreath", rect.height), rect)
        if not self._durak:
            decor.draw_centred(surface, pictures.picture("cap", round(140 * scale)), rect)
            return
        size = round({1: 168, 2: 124}.get(len(self._durak), 96) * scale)
        landed = self._time >= _CAP_WAITS + _CAP_FALLS
        for number, seat in enumerate(self._durak):
            across = (number - (len(self._durak) - 1) / 2) * size * 1.04
            face = Rect(0, 0, size, size).move_to(
                center=(rect.centerx + across, rect.centery + size / 8)
            )
            worn = (
                self.ended.outcome.epaulettes if landed and seat == self.ended.outcome.fool else 0
            )
            decor.draw_centred(surface, portrait(self.ended.players[seat].avatar, size, worn), face)
            if self._time > _CAP_WAITS:
                self._paint_cap(surface, face, self._time - _CAP_WAITS)

    @staticmethod
    def _paint_cap(surface: Surface, face: Rect, time: float) -> None:
        """It drops from above, bounces, and rocks to rest."""
        cap, place = cap_place(face)
        if time < _CAP_FALLS:
            lift, angle = (1 - (time / _CAP_FALLS) ** 2) * place.bottom, 0.0
        else:
            left = max(0.0, 1 - (time - _CAP_FALLS) / _CAP_BOUNCES) ** 2
            swing = math.sin((time - _CAP_FALLS) * 11)
            lift, angle = abs(swing) * left * face.height * 0.3, swing * left * 14
        turned = pygame.transform.rotozoom(cap, angle, 1) if angle else cap
        decor.draw_centred(surface, turned, place.move(0, -lift))

    def _paint_row(
        self, number: int, seat: Seat, surface: Surface, rect: Rect, scale: float
    ) -> None:
        table = self.sitting.session.state.table
        player, lost = self.ended.players[seat], seat in self._durak
        (panels.RED if lost else panels.TILE).draw(surface, rect, scale)
        pen, height = Pen(surface, rect, scale), rect.height / scale
        if lost:
            pen.image(pictures.picture("cap", round(30 * scale)), (0, 0, 52, height))
        elif seat in self.ended.outcome.finished:
            panel = signs.GOLD if number == 1 else signs.DARK
            pen.image(signs.badge(str(number), panel, scale), (0, 0, 52, height))
        pen.avatar(player.avatar, (46, height * 0.08, 52, height * 0.84))
        if table and (now := table.find(player.id)) and now.ready:
            pen.icon("done", (pen.width - 32, 0, 20, height), theme.MINT)
        colour = theme.GOLD_LIGHT if seat == self._seat else theme.CREAM
        pen.line(
            wording.player_name(_, player),
            (104, 0, 120 if table and table.settings.arcade else 150, height),
            theme.BODY,
            colour,
            "bold",
        )
        score = table.score_of(player) if table else None
        if table and score and table.settings.arcade:
            for place, charm in enumerate(score.charms):
                pen.charm(charm, (226 + 29 * place, 0, 27, height))
            box = (pen.width - 124, 0, 88, height)
            pen.line(
                figure(_, score.points), box, theme.SMALL, theme.GOLD_LIGHT, "display", "right"
            )
        elif score:
            room, colour = (254, 0, pen.width - 294, height), theme.CREAM if lost else theme.MUTED
            pen.line(wording.tally_words(_, score), room, theme.TINY, colour, align="right")
