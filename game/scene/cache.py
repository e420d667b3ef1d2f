"""A cache of surfaces that is bounded by the memory they take."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from weakref import WeakValueDictionary

from pygame import Surface

ENTRY_BYTES = 512  # Without an overhead, tiny surfaces could pile up by the million.


class SurfaceCache:
    """Forgets the least recently used surfaces once it holds more than `limit` bytes.

    One that is still in use elsewhere is not made again, so a crowded screen cannot thrash it.
    """

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.used = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._lent: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()

    def peek(self, key: Hashable) -> Surface | None:
        """The surface kept under `key`, if any. This does not count as using it."""
        return self._surfaces.get(key)

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """The surface kept under `key`, made if need be. It is shared: do not draw on it."""
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._lent.get(key) or make()
        self._lent[key] = surface
        # `make` may itself have used the cache, even under this key.
        if key not in self._surfaces and _weight(surface) <= self.limit:
            self._surfaces[key] = surface
            self.used += _weight(surface)
            while self.used > self.limit:
                self.used -= _weight(self._surfaces.popitem(last=False)[1])
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self._lent.clear()
        self.used = 0


def _weight(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height() + ENTRY_BYTES
