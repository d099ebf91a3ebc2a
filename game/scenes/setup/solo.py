"""Setting a table against bots. The last choices are kept, so the next game is one click."""

import random
from collections.abc import Iterator
from functools import partial

from engine.bots.characters import CHARACTERS
from game.app import App
from game.app.page import Page
from game.present import rule_words, wording
from game.scenes.setup import table_options, tray
from game.scenes.setup.table_options import MORE, start_button
from game.ui import decor, theme
from game.ui.i18n import _
from game.ui.widget import Painted, Widget
from net import BotSpec, GameSpec, Settings


class SoloSetUp(Page):
    hint_box = (28, 777, 790, 22)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        profile = app.profile
        self.cast = [
            avatar
            for avatar, name in enumerate(CHARACTERS)
            if avatar != profile.avatar and name != profile.name
        ]
        random.shuffle(self.cast)

    def build(self) -> Iterator[Widget]:
        settings, profile = self.app.settings.solo_table, self.app.profile
        yield from self.header(_("Play against bots"))
        yield tray.tray()
        yield from tray.emblem(rule_words.rules_name(_, settings.rules))
        for seat in range(settings.seats):
            box = tray.seat_box(seat, settings.seats)
            team = seat % 2 if settings.rules.teams else None
            if seat:
                avatar, level = self.cast[seat - 1], wording.level_name(_, settings.level)
                name = wording.character_name(_, CHARACTERS[avatar])
                yield tray.SeatBadge(
                    box, name, level, partial(self._recast, seat), avatar, team=team
                )
            else:
                yield tray.SeatBadge(box, profile.name, _("You"), avatar=profile.avatar, team=team)
        yield Painted(theme.SIDE_BOARD, decor.draw_board)
        yield from table_options.essentials(self.app, settings, self._change, people=1)
        yield table_options.pace_choice(MORE, settings, self._change)
        yield from table_options.even_match(self.app)
        yield start_button(_("Deal"), self._deal)

    def leave(self) -> None:
        self.app.save_settings()

    def _change(self, settings: Settings) -> None:
        self.app.settings.solo_table = settings
        self.refresh()

    def _recast(self, seat: int) -> None:
        """Another character takes that seat."""
        newcomer = self.cast.pop()
        self.cast.insert(self.app.settings.solo_table.seats - 1, self.cast[seat - 1])
        self.cast[seat - 1] = newcomer

    def _deal(self) -> None:
        self.app.go.play(GameSpec(self.app.settings.solo_table, [*map(BotSpec, self.cast)]), home=1)
