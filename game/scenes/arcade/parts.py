"""What several of the arcade's screens show: lives, charms, a rival's tricks and the top ten."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect, Surface

from engine.arcade import STAGES
from engine.arcade.road import Encounter
from engine.arcade.run import LIVES
from engine.bots.characters import CHARACTERS
from engine.charms import Charm, Charms
from game.present import wording
from game.present.arcade_words import TWISTS, Blurb, charm_blurb, figure, in_a_line
from game.store.arcade_book import TOP, HighScore
from game.ui import panels, theme
from game.ui.i18n import _
from game.ui.listbox import ListBox
from game.ui.pen import Pen
from game.ui.widget import Box, Icon, Painted, Widget, columns

HEART, LOST_HEART = (236, 60, 58), (84, 60, 60)
_MEDALS = (theme.GOLD, (206, 212, 220), (214, 140, 84))
_TRICK_HEIGHT = 66


def rival_name(encounter: Encounter) -> str:
    return wording.character_name(_, CHARACTERS[encounter.characters[0]])


def hearts(x: float, y: float, size: float, lives: int) -> Iterator[Widget]:
    """Centred on `x`."""
    for life in range(LIVES):
        left = x + (life - LIVES / 2) * size * 1.2 + size * 0.1
        yield Icon((left, y, size, size), "heart", HEART if life < lives else LOST_HEART)


def charm_row(x: float, y: float, size: float, charms: Charms, slots: int) -> Iterator[Widget]:
    """Centred on `x`, with a well for each empty slot."""
    width = slots * size + (slots - 1) * 10
    for place, box in enumerate(columns((x - width / 2, y, width, size), slots, 10)):
        if place < len(charms):
            hint = in_a_line(_, charm_blurb(_, charms[place]))
            yield Painted(box, partial(paint_charm, charms[place]), hint=hint)
        else:
            yield Painted(box, panels.WELL.draw)


def paint_charm(charm: Charm, surface: Surface, rect: Rect, scale: float) -> None:
    Pen(surface, rect, scale).charm(charm, (0, 0, rect.width / scale, rect.height / scale))


def tricks(box: Box, encounter: Encounter, wins: int) -> Widget:
    """The stage's twists, and the charms that its rival carries now."""
    rows: list[tuple[Charm | None, Blurb]] = [
        (None, Blurb(_(TWISTS[twist].name), _(TWISTS[twist].line))) for twist in encounter.twists
    ]
    for charm in encounter.forms[wins]:
        name, line = charm_blurb(_, charm)
        whose = _("{charm}, for {name}").format(charm=name, name=rival_name(encounter))
        rows.append((charm, Blurb(whose, line)))

    def paint(surface: Surface, rect: Rect, scale: float, row: int) -> None:
        pen, (charm, (name, line)) = Pen(surface, rect, scale), rows[row]
        if charm:
            pen.charm(charm, (0, 6, 46, 46))
        else:
            pen.icon("dice", (5, 11, 36, 36))
        pen.line(name, (58, 0, pen.width - 58, 24), theme.SMALL, theme.GOLD, "bold")
        pen.paragraph(line, (58, 23, pen.width - 58, 42), theme.TINY)

    return ListBox(box, len(rows), _TRICK_HEIGHT, paint)


def top_ten(box: Box, top: Sequence[HighScore], own: HighScore | None = None) -> Iterator[Widget]:
    x, y, width, height = box
    for place in range(TOP):
        entry = top[place] if place < len(top) else None
        row = (x, y + place * height / TOP, width, height / TOP - 5)
        yield Painted(row, partial(_paint_score, place, entry, entry is not None and entry == own))


def _paint_score(
    place: int, entry: HighScore | None, is_own: bool, surface: Surface, rect: Rect, scale: float
) -> None:
    pen, height = Pen(surface, rect, scale), rect.height / scale
    (panels.RED if is_own else panels.TILE if entry else panels.WELL).draw(surface, rect, scale)
    colour = _MEDALS[place] if entry and place < len(_MEDALS) else theme.FAINT
    pen.line(str(place + 1), (4, 0, 36, height), theme.BODY, colour, "display", "center")
    if not entry:
        return
    words = _("Road {road}, cleared") if entry.stage == STAGES else _("Road {road}, stage {stage}")
    room = pen.width - 160
    pen.line(entry.name, (44, height / 2 - 22, room, 25), 19, face="bold")
    words = words.format(road=entry.road, stage=entry.stage + 1)
    pen.line(words, (44, height / 2 + 1, room, 20), 14, theme.CREAM if is_own else theme.MUTED)
    score = (pen.width - 114, 0, 102, height)
    pen.line(figure(_, entry.score), score, theme.BODY, theme.GOLD_LIGHT, "display", "right")
