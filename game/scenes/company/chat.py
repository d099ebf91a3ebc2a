"""Chat and quick emotes, on a board at the side so that the game stays in sight."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.app import App
from game.app.page import Sheet
from game.art import pictures
from game.present import wording
from game.scenes.sitting.sitting import Sitting
from game.ui import panels, text, theme
from game.ui.controls import Button
from game.ui.field import TextField
from game.ui.i18n import _
from game.ui.listbox import ListBox
from game.ui.pen import Pen
from game.ui.widget import Widget, columns, note
from net import Emote, limits

_BOARD = (836, 66, 416, 534)  # it ends above Done and Take
_LINE_HEIGHT = 26
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_EMOTES_A_ROW = 4
_EMOTE_HEIGHT = 76


class ChatSheet(Sheet):
    dims = False
    outlives_scene = True  # so that a half-typed line outlasts the deal

    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.session, self.sitting = sitting.session, sitting
        self.draft = ""
        sitting.read_chat(True)

    def leave(self) -> None:
        self.sitting.read_chat(False)

    def handle(self, event: pygame.Event) -> bool:
        """The game can be played with the mouse meanwhile."""
        is_outside = event.type in _MOUSE and not self.to_pixels(_BOARD).collidepoint(event.pos)
        return not is_outside and super().handle(event)

    def build(self) -> Iterator[Widget]:
        yield from self.board_at(_BOARD, _("Chat"))
        x, y, width, height = self.inside
        yield Button((x + width - 34, y - 68, 44, 44), "", self.back, icon="close", hint=_("Close"))
        x, width, foot = x - 10, width + 20, y + height - 40
        emotes = foot - 2 * (_EMOTE_HEIGHT + 6) - 6
        lines = self._lines(width - 30)
        box = (x, y, width, emotes - y - 12)
        if lines:
            yield ListBox(box, len(lines), _LINE_HEIGHT, partial(_paint_line, lines), follows=True)
        else:
            yield note(box, _("Nobody has said anything yet."), "center")
        for index, emote in enumerate(Emote):
            row, column = divmod(index, _EMOTES_A_ROW)
            strip = (x, emotes + row * (_EMOTE_HEIGHT + 6), width, _EMOTE_HEIGHT)
            place = columns(strip, _EMOTES_A_ROW, gap=6)[column]
            words, paint = wording.emote_words(_, emote), partial(_paint_emote, emote)
            yield Button(place, words, partial(self._emote, emote), panels.TILE, paint=paint)
        write = partial(setattr, self, "draft")
        prompt = _("Say something…")
        field = (x, foot, width, 48)
        yield TextField(
            field, self.draft, write, limits.CHAT_LENGTH, prompt, self._send, default=True
        )

    def _lines(self, width: float) -> list[tuple[str, bool]]:
        """Each line, and whether it is a speaker's name."""
        lines, speaker, scale = [], None, self.app.scale
        for chat in self.sitting.chat:
            if chat.player.id in self.session.muted:
                continue
            if chat.player.id != speaker:
                speaker = chat.player.id
                lines.append((wording.player_name(_, chat.player), True))
            wrapped = text.wrap(wording.said(_, chat), theme.SMALL * scale, width * scale)
            lines += [(line, False) for line in wrapped]
        return lines

    def _send(self) -> None:
        if self.draft.strip():
            self.session.say(self.draft)
            self.draft = ""
        else:
            self.back()

    def _emote(self, emote: Emote) -> None:
        self.session.emote(emote)
        self.back()


def _paint_line(
    lines: list[tuple[str, bool]],
    surface: pygame.Surface,
    rect: pygame.Rect,
    scale: float,
    row: int,
) -> None:
    words, is_name = lines[row]
    colour = theme.GOLD if is_name else theme.CREAM
    text.draw(surface, words, rect, theme.SMALL * scale, colour, "bold" if is_name else "body")


def _paint_emote(emote: Emote, surface: pygame.Surface, rect: pygame.Rect, scale: float) -> None:
    pen = Pen(surface, rect, scale)
    pen.image(pictures.emote(emote - 1, round(42 * scale)), (0, 6, pen.width, 42))
    pen.line(wording.emote_words(_, emote), (3, 50, pen.width - 6, 22), theme.TINY, align="center")
