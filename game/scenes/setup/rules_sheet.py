"""The rules one key away: how to play at this table, and the keys."""

from collections.abc import Iterator, Sequence

import pygame

from game.app import App
from game.app.page import Sheet
from game.art import pictures
from game.present import rule_words
from game.present.commands import Command
from game.ui import keys, panels, text, theme
from game.ui.i18n import _
from game.ui.listbox import ListBox
from game.ui.widget import Box, Icon, Label, Painted, Widget, columns, heading
from net import Session

_KEY_COLUMNS = 5
_STEP_HEIGHT = 60


class RulesSheet(Sheet):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        state = session.state
        assert state.table
        absent = {Command.CHAT, Command.STEP_AWAY} if state.solo else set()
        cheating = state.table.settings.rules.cheating or (
            session.public and session.public.is_watched
        )
        absent |= {Command.DONE_FOR_BOUT} if cheating else {Command.CHEAT, Command.CATCH}
        listed = (each for each in Command if each.words and keys.cap(each))
        self._keys = [each for each in listed if each not in absent]
        self._charms = rule_words.charm_lines(_, session)
        self.rules, self.customs = state.table.settings.rules, state.table.settings.customs

    def handle(self, event: pygame.Event) -> bool:
        if keys.pressed(event, Command.RULES):
            self.back()
            return True
        return super().handle(event)

    def build(self) -> Iterator[Widget]:
        yield from self.board(1200, 772, rule_words.rules_name(_, self.rules))
        x, y, width, _height = self.inside
        left, right = columns((x + 12, y, width - 24, 410), 2, gap=48)
        yield heading((*left[:3], 36), _("How to play"))
        for index, (icon, words) in enumerate(rule_words.STEPS):
            top = y + 46 + index * _STEP_HEIGHT
            yield Icon((left[0], top + 10, 32, 32), icon)
            yield Label((left[0] + 48, top, left[2] - 48, 52), _(words), 19, wrap=True, middle=True)
        yield heading((*right[:3], 36), _("At this table"))
        starred = [*rule_words.differences(_, self.rules, self.customs), *self._charms]
        yield rule_list(
            (right[0], y + 46, right[2], 378), starred, rule_words.basics(_, self.rules)
        )
        yield from _key_caps((x + 12, y + 430, width - 24, 90), self._keys)
        done = self.done_button()
        done.default = True
        yield done


def rule_list(box: Box, starred: Sequence[str], basics: Sequence[str] = ()) -> Widget:
    """A table's rules, a line each: first, starred, how it differs from the classic game."""
    lines = [*starred, *basics]

    def paint(surface: pygame.Surface, rect: pygame.Rect, scale: float, row: int) -> None:
        unusual = row < len(starred)
        mark = pictures.icon(
            "star" if unusual else "done", round(18 * scale), theme.GOLD if unusual else theme.FAINT
        )
        surface.blit(mark, mark.get_rect(midleft=rect.midleft))
        indent = round(30 * scale)
        room = pygame.Rect(rect.left + indent, rect.top, rect.width - indent, rect.height)
        colour = theme.CREAM if unusual else theme.MUTED
        text.draw_wrapped(surface, lines[row], room, theme.SMALL * scale, colour, middle=True)

    return ListBox(box, len(lines), 54, paint)


def _key_caps(box: Box, listed: Sequence[Command]) -> Iterator[Widget]:
    cells = columns(box, _KEY_COLUMNS)
    for index, command in enumerate(listed):
        x, y, width, _height = cells[index % _KEY_COLUMNS]
        y += index // _KEY_COLUMNS * 39
        yield Painted((x, y, 76, 34), panels.TILE.draw)
        yield Label((x + 4, y, 68, 34), keys.cap(command), theme.TINY, theme.GOLD, "bold", "center")
        yield Label((x + 84, y, width - 84, 34), _(command.words), theme.TINY, theme.MUTED)
