"""Paints inside a rectangle, with every length in units from its corner."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.art import pictures
from game.present.names import IconName
from game.ui import text, theme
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
        face: text.Face = "body",
        align: text.Align = "left",
    ) -> None:
        text.draw(self.surface, words, self.at(box), size * self.scale, colour, face, align)

    def image(self, image: Surface, box: Box) -> None:
        self.surface.blit(image, image.get_rect(center=self.at(box).center))

    def icon(self, name: IconName, box: Box, colour: Colour = theme.GOLD) -> None:
        """As large as fits, like an avatar."""
        self.image(pictures.icon(name, min(self.at(box).size), colour), box)

    def avatar(self, index: int, box: Box) -> None:
        self.image(pictures.avatar(index, min(self.at(box).size)), box)
