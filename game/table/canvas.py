"""Draws a list of images by repainting only where it differs from the last list."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

from pygame import Rect, Surface

from game.present.touch import Point

# Past this many patches, painting the box around them all is cheaper.
_MOST_PATCHES = 14


@dataclass(frozen=True, eq=False)
class Painting:
    """Something that draws itself in place. A new one stands for a changed picture."""

    size: tuple[int, int]
    paint: Callable[[Surface], object]


class Stamp(NamedTuple):
    depth: int
    image: Surface | Painting
    x: int
    y: int

    @property
    def rect(self) -> Rect:
        return Rect((self.x, self.y), self.image.size)


def centred(depth: int, image: Surface, at: Point) -> Stamp:
    return Stamp(depth, image, round(at[0] - image.width / 2), round(at[1] - image.height / 2))


class Canvas:
    """It relies on the surface keeping its pixels from one frame to the next."""

    def __init__(self, ground: Surface, area: Rect) -> None:
        self._ground, self._area = ground, area
        # The ground's ornament lies under the middle of the table, wherever the table is.
        self._shift = ground.width // 2 - area.centerx, ground.height // 2 - area.centery
        self._shown: set[Stamp] | None = None

    def draw(self, surface: Surface, stamps: Iterable[Stamp]) -> None:
        ordered = sorted(stamps, key=itemgetter(0))
        now = set(ordered)
        if self._shown is None:
            patches = [self._area]
        else:
            patches = _merged(stamp.rect for stamp in now ^ self._shown)
        self._shown = now
        rects = [stamp.rect for stamp in ordered]
        for patch in patches:
            surface.set_clip(patch.clip(self._area))
            surface.blit(self._ground, patch, patch.move(self._shift))
            for index in patch.collidelistall(rects):
                image = ordered[index].image
                if isinstance(image, Painting):
                    image.paint(surface)
                else:
                    surface.blit(image, rects[index])
        surface.set_clip(None)


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect.union_ip(patches.pop(index))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
