"""A store of painted surfaces that stays within a budget of bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

MIB = 1 << 20


class SurfaceCache:
    """Keeps the surfaces used most recently. `used` is the size of their pixels in bytes."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.used = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def get(self, key: Hashable, paint: Callable[[], Surface]) -> Surface:
        """The surface kept under `key`, which `paint` makes if there is none."""
        if key in self._surfaces:
            self._surfaces.move_to_end(key)
            return self._surfaces[key]
        surface = self._surfaces[key] = paint()
        self.used += _weight(surface)
        while self.used > self.budget:
            self.used -= _weight(self._surfaces.popitem(last=False)[1])
        return surface


def _weight(surface: Surface) -> int:
    return surface.get_pitch() * surface.height
