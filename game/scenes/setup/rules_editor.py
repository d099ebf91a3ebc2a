"""The rules screen: presets and saved houses first, and every option behind them."""

from collections.abc import Callable, Iterator
from copy import replace
from dataclasses import asdict
from functools import partial
from typing import Any

import pygame

from engine.rules import PRESETS, Rules
from game.app import App
from game.app.dialog import Dialog, Prompt
from game.app.page import Sheet
from game.present import rule_words
from game.present.answer import Answer
from game.scenes.setup import seating
from game.store.settings import HOUSE_NAME_LENGTH, House
from game.ui import panels, text, theme
from game.ui.controls import Button, Choice, Toggle
from game.ui.i18n import _
from game.ui.listbox import ListBox
from game.ui.pen import Pen
from game.ui.widget import Box, Label, Painted, Widget, cell, columns, heading, note
from net import Settings, tidy

_OPTION_HEIGHT = 82
_OPTIONS_A_COLUMN = 6
_OPTIONS_A_TAB = 2 * _OPTIONS_A_COLUMN
_TITLE_SHARE = 0.38


class RulesEditor(Sheet):
    """Each change is given to `change` at once, already made possible for the table."""

    def __init__(self, app: App, settings: Settings, change: Callable[[Settings], object]) -> None:
        super().__init__(app)
        self.settings, self.change = settings, change
        self.tab = 0

    def build(self) -> Iterator[Widget]:
        yield from self.board(1200, 760, _("Rules"))
        x, y, width, height = self.inside
        titles, pages = zip(*self._tabs(), strict=True)
        tab_box = (x + width / 2 - 320, y - 8, 640, theme.ROW_HEIGHT)
        yield Choice(tab_box, dict(enumerate(titles)), self.tab, partial(setattr, self, "tab"))
        body = (x + 8, y + 62, width - 16, height - 132)
        yield from pages[self.tab](body)
        foot = y + height - 50
        yield Button(
            (x, foot, 330, 50),
            _("Save these rules…"),
            self._ask_name,
            icon="save",
            size=theme.SMALL,
        )
        if name := house_name(self.app, self.settings):
            forget = partial(self._ask_to_forget, name)
            box = (x + width - 330, foot, 330, 50)
            yield Button(box, _("Delete these rules"), forget, icon="trash", size=theme.SMALL)
        yield self.done_button(_("OK"))

    def _tabs(self) -> Iterator[tuple[str, Callable[[Box], Iterator[Widget]]]]:
        yield _("Presets"), self._presets
        names = list(rule_words.OPTIONS)
        for page, first in enumerate(range(0, len(names), _OPTIONS_A_TAB), 1):
            title = f"{_('Options')} {page}" if first else _("Options")
            yield title, partial(self._options, names[first : first + _OPTIONS_A_TAB])
        yield _("Between games"), self._customs

    def _presets(self, box: Box) -> Iterator[Widget]:
        x, y, width, height = box
        for place, preset in zip(columns((x, y, width, 250), len(PRESETS)), PRESETS, strict=True):
            chosen = preset == self.settings.rules.preset_of_any_deck
            yield Button(
                place,
                rule_words.preset_name(_, preset),
                partial(self._set_rules, PRESETS[preset]),
                panels.RED if chosen else panels.PLATE,
                paint=partial(_paint_preset, preset),
                default=chosen,
            )
        yield heading((x, y + 270, width, 36), _("Your house rules"))
        names = sorted(self.app.settings.houses)
        below = (x, y + 316, width, height - 316)
        if names:
            paint = partial(self._paint_house, names)
            yield ListBox(below, len(names), 60, paint, lambda row: self._set_house(names[row]))
        else:
            advice = _("Every family plays its own way. Set the options, and save them by name.")
            yield note(below, advice)

    def _options(self, names: list[str], box: Box) -> Iterator[Widget]:
        halves, values = columns(box, 2, gap=56), self.settings.rules.options()
        for index, name in enumerate(names):
            option = rule_words.OPTIONS[name]
            x, y, width, _height = halves[index // _OPTIONS_A_COLUMN]
            row = (x, y + index % _OPTIONS_A_COLUMN * _OPTION_HEIGHT, width, _OPTION_HEIGHT)
            barred = seating.barred_decks(self.settings) if name == "deck" else frozenset()
            yield from _option(row, option, values[name], partial(self._set_option, name), barred)

    def _customs(self, box: Box) -> Iterator[Widget]:
        x, y, width, _height = box
        values = asdict(self.settings.customs)
        for index, (name, option) in enumerate(rule_words.CUSTOMS.items()):
            row = (x + 130, y + 40 + index * 130, width - 260, _OPTION_HEIGHT)
            yield from _option(row, option, values[name], partial(self._set_custom, name))

    def _set(self, settings: Settings) -> None:
        if settings.seats != self.settings.seats:
            self.app.toast(_("Teams need an even table, so it has more seats now."))
        self.settings = settings
        self.change(settings)

    def _set_rules(self, rules: Rules) -> None:
        self._set(seating.with_rules(self.settings, rules))

    def _set_option(self, name: str, value: Any) -> None:
        self._set_rules(self.settings.rules.changed({name: value}))

    def _set_custom(self, name: str, value: Any) -> None:
        customs = replace(self.settings.customs, **{name: value})
        self._set(replace(self.settings, customs=customs))

    def _set_house(self, name: str) -> None:
        house = self.app.settings.houses[name]
        settings = replace(self.settings, customs=house.customs)
        self._set(seating.with_rules(settings, house.rules))

    def _ask_name(self) -> None:
        question = _("What are these rules called?")
        self.app.open(Prompt(self.app, _("House rules"), question, self._save, HOUSE_NAME_LENGTH))

    def _save(self, typed: str) -> None:
        name = tidy(typed, HOUSE_NAME_LENGTH) or _("House rules")
        keep = partial(self._keep, name, House(self.settings.rules, self.settings.customs))
        if name in self.app.settings.houses:
            question = _("You already have rules of this name. Replace them?")
            answers = Answer(_("Replace"), keep), Answer(_("Cancel"))
            self.app.open(Dialog(self.app, name, question, *answers))
        else:
            keep()

    def _ask_to_forget(self, name: str) -> None:
        answers = Answer(_("Delete"), partial(self._keep, name, None)), Answer(_("Cancel"))
        self.app.open(Dialog(self.app, name, _("Delete these saved rules?"), *answers))

    def _keep(self, name: str, house: House | None) -> None:
        if house:
            self.app.settings.houses[name] = house
        else:
            del self.app.settings.houses[name]
        self.app.save_settings()
        self.tab = 0
        self.refresh()

    def _paint_house(
        self, names: list[str], surface: pygame.Surface, rect: pygame.Rect, scale: float, row: int
    ) -> None:
        house = self.app.settings.houses[names[row]]
        if house == House(self.settings.rules, self.settings.customs):
            replace(panels.RED, shadow=0).draw(surface, rect, scale)
        title, summary = cell(rect, scale, (18, 0, 290, 54)), cell(rect, scale, (324, 2, 750, 50))
        text.draw(surface, names[row], title, theme.BODY * scale, theme.GOLD, "display")
        words = rule_words.summary(_, house.rules, house.customs)
        text.draw_wrapped(surface, words, summary, theme.TINY * scale, middle=True)


def house_name(app: App, settings: Settings) -> str:
    """The name under which this player has saved just these rules, or ""."""
    wanted = House(settings.rules, settings.customs)
    return next((name for name, house in app.settings.houses.items() if house == wanted), "")


def _option(
    box: Box,
    option: rule_words.Option,
    value: int | str,
    change: Callable[[Any], object],
    barred: frozenset[int | str] = frozenset(),
) -> Iterator[Widget]:
    x, y, width, height = box
    if isinstance(value, bool):
        yield Toggle((x, y, width, 40), _(option.title), value, change)
    else:
        title = width * _TITLE_SHARE
        labels = {each: _(words.label) for each, words in option.values.items()}
        yield Label((x, y, title - 8, 40), _(option.title))
        yield Choice((x + title, y, width - title, 40), labels, value, change, barred)
    line = option.values[True if isinstance(value, bool) else value].line
    yield Label((x, y + 43, width, 24), _(line), theme.TINY, theme.MUTED)
    yield Painted((x, y + height - 8, width, 2), panels.flat(theme.LACQUER_LIGHT).draw)


def _paint_preset(preset: str, surface: pygame.Surface, rect: pygame.Rect, scale: float) -> None:
    pen, (icon, name, line) = Pen(surface, rect, scale), rule_words.PRESETS[preset]
    pen.icon(icon, (0, 22, pen.width, 56))
    pen.line(_(name), (16, 88, pen.width - 32, 40), theme.HEADING, face="display", align="center")
    body = pen.at((16, 134, pen.width - 32, 104))
    text.draw_wrapped(surface, _(line), body, theme.SMALL * scale, align="center")
