"""Paints inside a rectangle, with every length in units from its corner."""

from typing import NamedTuple

from pygame import Rect, Surface

from assets.make.moods import Mood
from engine.charms import Charm
from game.art import pictures
from game.present.names import IconName
from game.ui import text, theme
from game.ui.fonts import Face
from game.ui.panels import Panel
from game.ui.theme import Colour
from game.ui.widget import Box, cell


class Pen(NamedTuple):
    surface: Surface
    rect: Rect
    scale: float

    @property
    def width(self) -> float:
        return self.rect.width / self.scale

    def at(self, box: Box) -> Rect:
        return cell(self.rect, self.scale, box)

    def line(
        self,
        words: str,
        box: Box,
        size: float = theme.BODY,
        colour: Colour = theme.CREAM,
        face: Face = "body",
        align: text.Align = "left",
    ) -> None:
        text.draw(self.surface, words, self.at(box), size * self.scale, colour, face, align)

    def paragraph(
        self,
        words: str,
        box: Box,
        size: float = theme.SMALL,
        colour: Colour = theme.CREAM,
        align: text.Align = "left",
    ) -> None:
        text.draw_wrapped(self.surface, words, self.at(box), size * self.scale, colour, align=align)

    def image(self, image: Surface, box: Box) -> None:
        self.surface.blit(image, image.get_rect(center=self.at(box).center))

    def icon(self, name: IconName, box: Box, colour: Colour = theme.GOLD) -> None:
        """As large as fits, like an avatar."""
        self.image(pictures.icon(name, min(self.at(box).size), colour), box)

    def avatar(self, index: int, box: Box, mood: Mood = Mood.CALM) -> None:
        self.image(pictures.avatar(index, min(self.at(box).size), mood), box)

    def charm(self, which: Charm, box: Box) -> None:
        self.image(pictures.charm(which, min(self.at(box).size)), box)

    def panel(self, panel: Panel, box: Box) -> None:
        panel.draw(self.surface, self.at(box), self.scale)
