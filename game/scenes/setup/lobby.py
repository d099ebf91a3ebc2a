"""A table before and between games: who sits where, the tally, and the host's controls."""

from collections.abc import Iterator
from copy import replace
from functools import partial

from game.app.page import Page
from game.present import rule_words, wording
from game.scenes.setup import people, table_options, tray
from game.scenes.setup.rules_sheet import rule_list
from game.scenes.setup.table_options import LEFT, MORE, WIDTH, start_button
from game.scenes.sitting.leaving import ask_to_leave
from game.scenes.sitting.sitting import Sitting
from game.ui import decor, panels, theme
from game.ui.controls import Button, Stepper, Toggle
from game.ui.i18n import _
from game.ui.widget import Label, Painted, Widget, note
from net import Table

_ADDRESSES_SHOWN = 2
_PEOPLE = (40, 732, 260, 44)
_ARCADE = (350, 732, 460, 44)
_CODE, _INVITE = (316, 272, 208, 208), (290, 488, 260, 46)
_MATCHES, _USUAL_MATCH = (3, 5, 7, 10), 5


class Lobby(Page):
    hint_box = (28, 777, 790, 22)

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.app)
        self.sitting, self.session = sitting, sitting.session
        self._configure = partial(table_options.configure, sitting)

    def back(self) -> None:
        ask_to_leave(self.sitting)

    def build(self) -> Iterator[Widget]:
        state = self.session.state
        if not (table := state.table):
            return
        title = _("Play against bots") if state.solo else table.settings.name
        yield from self.header(title, _("Leave"))
        yield tray.tray()
        yield from self._middle(table)
        for seat in range(len(table.seats)):
            yield self._seat(table, seat)
        yield Painted(theme.SIDE_BOARD, decor.draw_board)
        yield from self._host_board(table) if state.is_host else self._guest_board(table)
        yield from table_options.even_match(self.app) if state.solo else self._arcade(table)
        if table.watchers or table.played:
            yield self._people_button(len(table.watchers))

    def _arcade(self, table: Table) -> Iterator[Widget]:
        settings = table.settings
        if not self.session.state.is_host:
            if settings.arcade:
                yield Label(
                    _ARCADE,
                    wording.match_progress(_, table),
                    theme.SMALL,
                    theme.GOLD_LIGHT,
                    "bold",
                    "right",
                )
            return

        def set_games(games: int) -> None:
            self._configure(replace(settings, arcade=games))

        x, y, width, height = _ARCADE
        left = x if settings.arcade else x + 190
        hint = _("Points for everyone, a charm for each durak, and a podium at the end.")
        yield Painted((left - 14, y, x + width - left + 22, height), panels.PLATE.draw)
        switch = (left, y, width - 198, height)
        yield Toggle(
            switch,
            _("Arcade table"),
            bool(settings.arcade),
            lambda on: set_games(_USUAL_MATCH * on),
            hint=hint,
        )
        if settings.arcade:
            games = {
                count: _.ngettext("{count} game", "{count} games", count).format(count=count)
                for count in sorted({*_MATCHES, settings.arcade})
            }
            yield Stepper(
                (x + width - 184, y + 5, 184, height - 10), games, settings.arcade, set_games
            )

    def _people_button(self, watchers: int) -> Widget:
        watching = _.ngettext("{count} watching", "{count} watching", watchers)
        return Button(
            _PEOPLE,
            watching.format(count=watchers) if watchers else _("Tally"),
            self.app.go.people,
            icon="eye" if watchers else "chart",
            size=theme.SMALL,
        )

    def _middle(self, table: Table) -> Iterator[Widget]:
        x, y, width, _height = tray.MIDDLE
        state = self.session.state
        if table.played:
            headline = wording.games_played(_, table)
        else:
            headline = _("Waiting for players") if None in table.seats else _("Everyone is seated")
        if not state.addresses:
            yield from tray.emblem(headline)
            return
        if self.sitting.inviting.phones:
            yield from self._invitation()
            return
        addresses = state.addresses[:_ADDRESSES_SHOWN]
        y += 17 * (_ADDRESSES_SHOWN - len(addresses)) - 30 * state.is_host
        if state.is_host:
            invite = self.app.go.invite_phones
            yield Button(_INVITE, _("Invite phones"), invite, panels.GOLD, "phone", theme.SMALL)
        yield Label((x, y, width, 36), headline, theme.HEADING, theme.GOLD, "display", "center")
        advice = _("Others on this network find it under Join, or by this address:")
        yield note((x + 20, y + 42, width - 40, 50), advice, "center")
        for index, address in enumerate(addresses):
            box = (x, y + 96 + 34 * index, width, 34)
            yield Label(box, address, theme.HEADING, theme.CREAM, "bold", "center")

    def _invitation(self) -> Iterator[Widget]:
        inviting = self.sitting.inviting
        yield Painted(_CODE, inviting.paint_code)
        words = _("No phone yet?") if inviting.is_overdue else _("Invite phones")
        panel = panels.RED if inviting.is_overdue else panels.PLATE
        yield Button(_INVITE, words, self.app.go.invite_phones, panel, "phone", theme.SMALL)

    def _seat(self, table: Table, seat: int) -> Widget:
        state, seats = self.session.state, len(table.seats)
        place = (seat - (state.seat or 0)) % seats
        box = tray.seat_box(place, seats)
        team = place % 2 if table.settings.rules.teams else None
        player = table.seats[seat]
        if not player:
            if not state.is_host:
                return tray.SeatBadge(box, _("Free seat"), "", team=team)
            add = partial(self.session.add_bot, None, seat)
            return tray.SeatBadge(box, _("Free seat"), _("Add a bot"), add, icon="plus", team=team)
        score = table.score_of(player)
        colour = theme.CORAL if player.away else theme.MINT if player.ready else theme.MUTED
        return tray.SeatBadge(
            box,
            wording.player_name(_, player),
            wording.status(_, table, player, state.me),
            lambda: self.app.open(people.PlayerSheet(self.app, self.session, player)),
            player.avatar,
            status_colour=colour,
            team=team,
            durak=score.durak if score else 0,
            epaulettes=player.epaulettes,
        )

    def _host_board(self, table: Table) -> Iterator[Widget]:
        settings, humans = table.settings, sum(not each.is_bot for each in table.players)
        yield from table_options.essentials(self.app, settings, self._configure, humans)
        if self.session.state.solo:
            yield table_options.pace_choice(MORE, settings, self._configure)
        else:
            yield Button(
                MORE,
                _("Table settings"),
                self.app.go.table_settings,
                icon="lock" if table.padlock else "settings",
                size=theme.SMALL,
            )
        words = _("Deal, with bots") if None in table.seats else _("Deal")
        yield start_button(words, self.session.start)

    def _guest_board(self, table: Table) -> Iterator[Widget]:
        settings, state = table.settings, self.session.state
        yield table_options.caption(122, _("Rules"))
        name = rule_words.rules_name(_, settings.rules)
        yield Button((LEFT, 176, WIDTH, 50), name, self.app.go.rules, icon="rules")
        starred = rule_words.differences(_, settings.rules, settings.customs)
        starred += table_options.clock_lines(settings)
        yield rule_list((LEFT, 242, WIDTH, 378), starred, rule_words.basics(_, settings.rules))
        waiting = _("The host deals when everyone is here.")
        yield note((LEFT, 632, WIDTH, 42), waiting, "center", theme.TINY)
        if state.me and state.seat is None:
            words = _("Only watch") if state.me.asking else _("Ask for a seat")
            ask = partial(self.session.ask_for_seat, not state.me.asking)
            yield start_button(words, ask, "person")
        else:
            words, unready = _("I am ready"), not (state.me and state.me.ready)
            yield start_button(words, self.session.start, "done", enabled=unready)
