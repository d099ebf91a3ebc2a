"""The main menu."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from game.app import App
from game.app.page import Page
from game.art import pictures
from game.present.language import LANGUAGES
from game.present.names import IconName
from game.scenes.start.menu_fan import Fan
from game.ui import decor, panels, theme
from game.ui.controls import Button, Choice
from game.ui.i18n import _
from game.ui.pen import Pen
from game.ui.widget import Label, Painted, Widget, columns
from net import Saved
lazy from net import RoleName

_BOARD = (56, 36, 500, 728)
_LEFT, _WIDTH = 100, 412
_FAN = (600, 84, 630, 630)
_DEALT = 60.0
LEFT_ALONE = 60.0
# The network's thread takes a moment to let go of a table that has just been left.
_LOOK_AGAIN_AFTER = (0.1, 1.0)


class Menu(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.saved: list[Saved] = []
        self._shown_for: float | None = None  # the touch that the last demonstration followed

    def resize(self) -> None:
        super().resize()
        self._look_at = [self.app.now + delay for delay in _LOOK_AGAIN_AFTER]
        self._look_for_saves()

    def update(self, dt: float) -> None:
        if self._look_at and self.app.now > self._look_at[0]:
            del self._look_at[0]
            self._look_for_saves()
        super().update(dt)
        app = self.app
        if (
            app.now > app.touched_at + LEFT_ALONE
            and not app.overlays
            and self._shown_for != app.touched_at
        ):
            self._shown_for = app.touched_at
            if not app.settings.reduced_motion:
                app.go.demonstration()

    def _look_for_saves(self) -> None:
        self.saved = self.app.launcher.saved()
        self.refresh()

    def back(self) -> None:
        """Escape pressed once too often must not end the program."""

    def build(self) -> Iterator[Widget]:
        app = self.app
        age = _DEALT if app.settings.reduced_motion else 0.0
        yield Fan(_FAN, decor.card_style(app.settings), age)
        yield Painted(_BOARD, decor.draw_board)
        drop = 0 if self.saved else 28
        yield Painted((_LEFT, 70 + drop, _WIDTH, 130), _paint_logo)
        motto = _("Nobody wins. Somebody loses.")
        yield Label((_LEFT, 200 + drop, _WIDTH, 28), motto, theme.BODY, theme.MUTED, align="center")
        yield from self._ways_to_play()
        yield from self._ways_to_learn()
        settings, leave = columns((_LEFT, 684, _WIDTH, 48), 2)
        open_settings = app.go.settings
        yield Button(settings, _("Settings"), open_settings, icon="settings", size=theme.SMALL)
        yield Button(leave, _("Quit"), app.quit, icon="quit", size=theme.SMALL)
        yield Button((990, 36, 250, 56), app.profile.name, open_settings, paint=self._paint_profile)
        yield Choice((910, 724, 330, 40), LANGUAGES, _.code, self._set_language)

    def _ways_to_play(self) -> Iterator[Widget]:
        app = self.app
        top = 240 if self.saved else 296
        yield Button(
            (_LEFT, top, _WIDTH, 84),
            _("Arcade"),
            app.go.arcade,
            panels.RED,
            "star",
            34,
            default=True,
        )
        if self.saved:
            guest = self.saved[0].role is RoleName.GUEST
            words = _("Rejoin the game") if guest else _("Resume the game")
            yield Button((_LEFT, 334, _WIDTH, 48), words, self._resume, panels.GOLD, "undo")
        yield Button(
            (_LEFT, 392, _WIDTH, 58), _("Play against bots"), app.go.solo_set_up, icon="play"
        )
        host, join = columns((_LEFT, 460, _WIDTH, 58), 2)
        yield Button(host, _("Host"), partial(app.go.introduce, app.go.host), icon="host", size=20)
        yield Button(
            join,
            _("Join"),
            partial(app.go.introduce, app.go.nearby_tables),
            icon="network",
            size=20,
        )

    def _ways_to_learn(self) -> Iterator[Widget]:
        app = self.app
        yield Button((_LEFT, 528, _WIDTH, 50), _("Learn to play"), app.go.tutorial, icon="hint")
        tiles: tuple[tuple[str, IconName, Callable[[], None]], ...] = (
            (_("Games"), "log", app.go.games),
            (_("Puzzles"), "puzzle", app.go.puzzles),
            (_("Coach"), "hint", app.go.coach),
            (_("Statistics"), "chart", app.go.statistics),
        )
        for box, (words, icon, door) in zip(
            columns((_LEFT, 588, _WIDTH, 86), len(tiles), 6), tiles, strict=True
        ):
            yield Button(box, words, door, paint=partial(_paint_tile, words, icon))

    def _resume(self) -> None:
        if len(self.saved) == 1:
            self.app.go.resume(self.saved[0])
        else:
            self.app.go.saves(self._look_for_saves)

    def _set_language(self, code: str) -> None:
        self.app.settings.language = code
        self.app.apply_settings()
        self.app.save_settings()

    def _paint_profile(self, surface: pygame.Surface, rect: pygame.Rect, scale: float) -> None:
        pen, profile = Pen(surface, rect, scale), self.app.profile
        pen.avatar(profile.avatar, (-8, -6, 68, 68))
        pen.line(profile.name, (72, 0, pen.width - 84, 56), face="bold")


def _paint_logo(surface: pygame.Surface, rect: pygame.Rect, scale: float) -> None:
    logo = pictures.picture("logo-ru" if _.code == "ru" else "logo", rect.height)
    decor.draw_centred(surface, logo, rect)


def _paint_tile(
    words: str, name: IconName, surface: pygame.Surface, rect: pygame.Rect, scale: float
) -> None:
    pen = Pen(surface, rect, scale)
    pen.icon(name, (0, 14, pen.width, 32))
    pen.line(words, (3, 50, pen.width - 6, 30), theme.TINY, face="display", align="center")
