"""Setting a table against bots. The last choices are kept, so the next game is one click."""

from collections.abc import Iterator

from game import rule_words, wording
from game.app.page import Page
from game.i18n import _
from game.scenes import table_options, tray
from game.scenes.sitting import Sitting
from game.scenes.table_options import LEFT, START, WIDTH
from game.ui import decor, panels
from game.ui.controls import Button
from game.ui.widget import Painted, Widget
from net.table import Settings


class SoloSetUp(Page):
    def build(self) -> Iterator[Widget]:
        settings, profile = self.app.settings.solo_table, self.app.profile
        yield from self.header(_("Play against bots"))
        yield tray.tray()
        yield from tray.emblem(rule_words.rules_name(settings.rules))
        for seat in range(settings.seats):
            box, team = (
                tray.seat_box(seat, settings.seats),
                seat % 2 if settings.rules.teams else None,
            )
            if seat:
                yield tray.SeatBadge(
                    box, _("Bot"), wording.level_name(settings.level), icon="bot", team=team
                )
            else:
                yield tray.SeatBadge(box, profile.name, _("You"), avatar=profile.avatar, team=team)
        yield Painted(table_options.BOARD, decor.draw_board)
        yield from table_options.essentials(self.app, settings, self._change, people=1)
        yield table_options.pace_choice((LEFT, 616, WIDTH, 46), settings, self._change)
        yield Button(START, _("Deal"), self._deal, panels.RED, "play", 25, default=True)

    def leave(self) -> None:
        self.app.save_settings()

    def _change(self, settings: Settings) -> None:
        self.app.settings.solo_table = settings
        self.refresh()

    def _deal(self) -> None:
        app = self.app
        Sitting(app, app.launcher.solo(app.profile, app.settings.solo_table), home=1)
