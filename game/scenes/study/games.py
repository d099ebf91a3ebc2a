"""Every kept game, the newest first, by date, players and result."""

from collections.abc import Iterator
from datetime import datetime

from pygame import Rect, Surface

from game.present import study_words as words
from game.present import wording
from game.scenes.study.archive_page import ArchivePage
from game.store import archive
from game.store.archive import Entry
from game.table.plates import portrait
from game.ui import decor, theme
from game.ui.i18n import _
from game.ui.listbox import ListBox
from game.ui.pen import Pen
from game.ui.widget import Painted, Widget, heading

_BOARD = (90, 100, 1100, 670)
_LEFT, _WIDTH = 130, 1020
_ROW = 72
_FACE, _FACES_WIDTH = 38, 200
_MOST_NAMES = 4
_LONGEST_NAMES = 40  # letters


class GamesScene(ArchivePage):
    def build(self) -> Iterator[Widget]:
        yield from self.header(_("Games"))
        yield Painted(_BOARD, decor.draw_board)
        if entries := self.scan.entries:
            title = _.ngettext("{count} game", "{count} games", len(entries))
            yield heading((_LEFT, 126, _WIDTH, 40), title.format(count=len(entries)), "center")
            box = (_LEFT, 188, _WIDTH, 7 * _ROW)
            yield ListBox(box, len(entries), _ROW, self._paint, self._open, default=True)
        elif self.scan.progress == 1:
            line = _("Every game that you finish is kept here, to replay and review.")
            yield from self.nothing_yet(_("No games yet"), line)
        line = _("To open a record from elsewhere, drop its file on this window.")
        yield from self.status((_LEFT, 702, _WIDTH, 42), line)

    def _open(self, row: int) -> None:
        entry = self.scan.entries[row]
        if damage := self.app.go.open_record(archive.folder() / entry.name):
            self.scan.entries.remove(entry)
            self.scan.damaged.append(damage)

    def _paint(self, surface: Surface, rect: Rect, scale: float, row: int) -> None:
        pen, entry = Pen(surface, rect, scale), self.scan.entries[row]
        pen.line(wording.day(_, entry.time), (16, 8, 116, 28), 19, face="bold")
        clock = f"{datetime.fromtimestamp(entry.time):%H:%M}"
        pen.line(clock, (16, 35, 116, 22), theme.TINY, theme.MUTED)
        pitch = min(_FACE + 6, (_FACES_WIDTH - _FACE) / (len(entry.players) - 1))
        for seat in sorted(range(len(entry.players)), key=lambda each: each in (entry.durak or ())):
            avatar, capped = entry.players[seat].avatar, seat in (entry.durak or ())
            face = portrait(avatar, round(_FACE * scale), cap=capped)
            pen.image(face, (552 + seat * pitch, 23, _FACE, _FACE))
        pen.line(_company(entry), (148, 8, 392, 28), 19, face="bold")
        pen.line(_details(entry), (148, 35, 392, 22), theme.TINY, theme.MUTED)
        colour = theme.CREAM
        if entry.durak and entry.seat is not None:
            colour = theme.CORAL if entry.seat in entry.durak else theme.MINT
        (outcome, detail), right = words.own_ending(_, entry), pen.width - 246
        pen.line(outcome, (right, 8 if detail else 19, 230, 28), 19, colour, "bold", "right")
        pen.line(detail, (right, 35, 230, 22), theme.TINY, theme.MUTED, align="right")


def _company(entry: Entry) -> str:
    """People come before bots, and those who do not fit are counted."""
    seats = sorted(range(len(entry.players)), key=lambda seat: bool(entry.players[seat].level))
    names = [words.name_of(_, entry.players[seat], seat) for seat in seats]
    shown = min(len(names), _MOST_NAMES)
    while shown > 1 and len(", ".join(names[:shown])) > _LONGEST_NAMES:
        shown -= 1
    return ", ".join(names[:shown]) + (f" +{len(names) - shown}" if shown < len(names) else "")


def _details(entry: Entry) -> str:
    levels = dict.fromkeys(person.level for person in entry.players)
    parts = [wording.level_name(_, level) for level in levels if level]
    parts += [_(line) for mark, line in words.MARKS.items() if mark in entry.marks]
    return " · ".join(parts) or _("People only")
