"""What outlives a frame: caches of surfaces, each bounded by the memory that it takes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from weakref import WeakKeyDictionary, WeakValueDictionary

from pygame import Rect, Surface

from game.scene.budget import Budget
from game.scene.canvas import Canvas
from game.scene.node import Node

MEGABYTE = 1 << 20
LIMITS = (36 * MEGABYTE, 10 * MEGABYTE, 4 * MEGABYTE, 4 * MEGABYTE)  # At 1920x1080.
ENTRY_BYTES = 512  # Without an overhead, tiny surfaces could pile up by the million.


class SurfaceCache:
    """Forgets the least recently used surfaces once it holds more than `limit` bytes.

    One that is still in use elsewhere is not made again, so a crowded screen cannot thrash it.
    """

    def __init__(self, limit: int, largest_share: float = 1.0) -> None:
        """A surface that takes more than `largest_share` of the limit is the first to go."""
        self.limit, self._largest_share = limit, largest_share
        self.used = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._lent: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()

    def peek(self, key: Hashable) -> Surface | None:
        """The surface kept under `key`, if any. This does not count as using it."""
        return self._surfaces.get(key) or self._lent.get(key)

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
            if _weight(surface) > self.limit * self._largest_share:
                self._surfaces.move_to_end(key, last=False)
            while self.used > self.limit:
                self.used -= _weight(self._surfaces.popitem(last=False)[1])
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self._lent.clear()
        self.used = 0


class Caches:
    """Neither a stream of text nor a burst of motion can evict artwork."""

    def __init__(self) -> None:
        artwork, pictures, poses, particles = LIMITS
        self.artwork, self.pictures = SurfaceCache(artwork), SurfaceCache(pictures, 0.08)
        self.poses, self.particles = SurfaceCache(poses), SurfaceCache(particles)
        self._all = (self.artwork, self.pictures, self.poses, self.particles)
        self.canvas = Canvas()
        self.budget = Budget()
        self.ringed: Node | None = None
        self.inked: WeakKeyDictionary[Surface, Rect] = WeakKeyDictionary()
        self.era = 0
        """Counts the clearings, none of which a record outlives."""

    def clear(self) -> None:
        for cache in self._all:
            cache.clear()
        self.canvas.forget()
        self.era += 1

    def fit(self, surface: Surface) -> None:
        """Pictures grow with the window."""
        growth = self.budget.growth = max(1.0, surface.width * surface.height / (1920 * 1080))
        for cache, limit in zip(self._all, LIMITS, strict=True):
            cache.limit = round(limit * growth)


def _weight(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height() + ENTRY_BYTES
