"""The controls with which a host, or a player alone, sets a table."""

from collections.abc import Callable, Iterator
from copy import replace
from functools import partial
from typing import Any

from game.app import App
from game.app.page import Sheet
from game.present import rule_words, wording
from game.present.names import IconName
from game.scenes.setup import seating
from game.scenes.setup.people import level_options
from game.scenes.setup.rules_editor import RulesEditor, house_name
from game.scenes.setup.rules_sheet import rule_list
from game.scenes.sitting.sitting import Sitting
from game.ui import panels, theme
from game.ui.controls import Button, Choice, Stepper, Toggle
from game.ui.field import TextField
from game.ui.i18n import _
from game.ui.widget import Box, Label, Painted, Widget, note
from net import Settings, limits, tidy

LEFT, WIDTH = 868, 352
MORE: Box = (LEFT, 616, WIDTH, 46)
_START: Box = (LEFT, 676, WIDTH, 64)
_PACES = (0.4, 1.0, 1.8)
_THROW_IN_CLOCKS = (0, 4, 6, 8, 12, 20, 30)
_TURN_CLOCKS = (0, 15, 30, 45, 60, 120)
_AWAY_WAITS = (0, 10, 30, 60, 120, 300)

type Change = Callable[[Settings], object]


def usual_name(app: App) -> str:
    """What a table is called until its host names it."""
    return tidy(_("{name}'s table").format(name=app.profile.name), limits.TABLE_NAME_LENGTH)


def caption(top: float, words: str) -> Label:
    return Label(
        (LEFT + 44, top, WIDTH - 88, 28), words, theme.SMALL, theme.GOLD, "display", "center"
    )


def start_button(
    words: str, action: Callable[[], object], icon: IconName = "play", enabled: bool = True
) -> Button:
    return Button(
        _START, words, action, panels.RED, icon, theme.HEADING, enabled=enabled, default=True
    )


def essentials(app: App, settings: Settings, change: Change, people: int) -> Iterator[Widget]:
    """Seats, bots and rules, down the side board. `people` must keep their seats."""
    yield caption(122, _("Players"))
    counts = {count: str(count) for count in seating.SEAT_COUNTS}
    yield Choice(
        (LEFT, 166, WIDTH, theme.ROW_HEIGHT),
        counts,
        settings.seats,
        lambda seats: change(seating.with_seats(settings, seats)),
        seating.barred_seats(settings.rules, people),
    )
    yield caption(224, _("Bots"))
    yield Choice(
        (LEFT, 256, WIDTH, theme.ROW_HEIGHT),
        level_options(),
        settings.level,
        lambda level: change(replace(settings, level=level)),
    )
    line = wording.level_line(_, settings.level)
    yield note((LEFT, 304, WIDTH, 44), line, "center", theme.TINY)
    yield caption(350, _("Rules"))
    yield Button(
        (LEFT, 382, WIDTH, 50),
        house_name(app, settings) or rule_words.rules_name(_, settings.rules),
        lambda: app.open(RulesEditor(app, settings, change)),
        icon="rules",
    )
    top = 442
    if settings.seats == 6 and settings.rules.deck != 24:
        # Six hands are the whole of a 36-card deck, which leaves no talon.
        def set_deck(big: bool) -> None:
            change(
                seating.with_rules(settings, settings.rules.changed({"deck": 52 if big else 36}))
            )

        big = settings.rules.deck == 52
        yield Toggle((LEFT, top, WIDTH, 40), _("52 cards, for a talon"), big, set_deck)
        top += 54
    box = (LEFT, top, WIDTH, 604 - top)
    if lines := rule_words.differences(_, settings.rules, settings.customs):
        yield rule_list(box, lines)
    else:
        yield note(box, _(rule_words.PRESETS["classic"].line), "center")


def even_match(app: App) -> Iterator[Widget]:
    """Under the tray, against bots."""

    def switch(is_on: bool) -> None:
        app.settings.even_match = is_on
        app.save_settings()

    hint = _("The bots' level moves from game to game, until you lose about half.")
    yield Painted((526, 732, 292, 44), panels.PLATE.draw)
    yield Toggle((540, 732, 266, 44), _("Even match"), app.settings.even_match, switch, hint=hint)


def clock_lines(settings: Settings) -> list[str]:
    """What a guest should know of the host's clocks and help."""
    lines = []
    if settings.turn_clock:
        lines.append(
            _("Time for a move: {time}.").format(time=wording.duration(_, settings.turn_clock))
        )
    if settings.hints:
        lines.append(_("Hints are allowed."))
    if settings.counter:
        lines.append(_("The card counter is allowed."))
    return lines


def pace_choice(box: Box, settings: Settings, change: Change) -> Widget:
    paces = dict(zip(_PACES, (_("Quick bots"), _("Steady"), _("Unhurried")), strict=True))
    return Choice(box, paces, settings.pace, lambda pace: change(replace(settings, pace=pace)))


def configure(sitting: Sitting, settings: Settings) -> None:
    """The next table of this kind begins with them too."""
    app = sitting.app
    sitting.session.configure(settings)
    if sitting.session.state.solo:
        app.settings.solo_table = settings
    else:
        named = settings.name != usual_name(app)
        app.settings.hosted_table = settings if named else replace(settings, name="")
    app.save_settings()


class HostSheet(Sheet):
    """The table's name, password, clocks and help. They reach the guests when it closes."""

    hint_box = (260, 628, 760, 50)

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.app)
        table = sitting.session.state.table
        assert table
        self.sitting, self.settings = sitting, table.settings
        # None at a table that was resumed or taken over, which can only check its password.
        self.password = self._old_password = (sitting.password or None) if table.padlock else ""

    def leave(self) -> None:
        if self.password is not None and self.password != self._old_password:
            self.sitting.password = self.password
            self.sitting.session.set_password(self.password)
        name = tidy(self.settings.name, limits.TABLE_NAME_LENGTH) or usual_name(self.app)
        configure(self.sitting, replace(self.settings, name=name))

    def build(self) -> Iterator[Widget]:
        yield from self.board(840, 744, _("Table settings"))
        x, y, width, _height = self.inside
        x, width, settings = x + 16, width - 32, self.settings
        rows = [(x, y + index * 62, width, 46) for index in range(8)]
        fields = [(x + 330, top, width - 330, height) for _x, top, _width, height in rows]
        titles = (
            _("Table's name"),
            _("Password"),
            _("Time to throw in"),
            _("Time for a move"),
            _("Wait for a lost player"),
            _("Bots' pace"),
        )
        for (left, top, _width, height), title in zip(rows, titles, strict=False):
            yield Label((left, top, 316, height), title)
        rename = partial(self._set, "name")
        yield TextField(fields[0], settings.name, rename, limits.TABLE_NAME_LENGTH)
        lock = partial(setattr, self, "password")
        if self.password is None:
            words, change = _("Change or remove it"), partial(lock, "")
            yield Button(fields[1], words, change, icon="lock", size=theme.SMALL)
        else:
            empty = _("None: anyone may join")
            yield TextField(fields[1], self.password, lock, limits.PASSWORD_LENGTH, empty)
        hint = _("When it runs out, the game says Done for whoever is silent.")
        yield self._clock(fields[2], "throw_in_clock", _THROW_IN_CLOCKS, hint)
        hint = _("When it runs out, a move is made for the player.")
        yield self._clock(fields[3], "turn_clock", _TURN_CLOCKS, hint)
        hint = _("After this, a bot plays their cards until they are back.")
        yield self._clock(fields[4], "away_wait", _AWAY_WAITS, hint)
        yield pace_choice(fields[5], settings, partial(setattr, self, "settings"))
        hint = _("Everyone sees who is helped.")
        for box, words, name in (
            (rows[6], _("Allow hints"), "hints"),
            (rows[7], _("Allow the card counter"), "counter"),
        ):
            yield Toggle(box, words, getattr(settings, name), partial(self._set, name), hint=hint)
        done = self.done_button(_("OK"))
        done.default = True
        yield done

    def _set(self, name: str, value: Any) -> None:
        self.settings = replace(self.settings, **{name: value})

    def _clock(self, box: Box, name: str, times: tuple[float, ...], hint: str) -> Widget:
        value = getattr(self.settings, name)
        options = {
            each: wording.duration(_, each) if each else _("No limit")
            for each in sorted({*times, value})
        }
        return Stepper(box, options, value, partial(self._set, name), hint=hint)
