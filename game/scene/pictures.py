"""Nodes that show one ready-made picture: an SVG file, or a subtree baked flat."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from pathlib import Path
from typing import Unpack

from pygame import FRect, Surface
from pygame.transform import smoothscale

from game.scene import raster
from game.scene.cache import Caches
from game.scene.enlarging import enlarge
from game.scene.geometry import Matrix
from game.scene.node import Node, Placement
from game.scene.painter import Painter
from game.scene.raster import Colour


class Svg(Node):
    """An SVG file, centred in the box with its proportions kept, and multiplied by `tint`."""

    costly = True

    def __init__(
        self,
        path: Path,
        width: float,
        height: float,
        *,
        tint: Colour | None = None,
        crop: raster.Crop | None = None,
        **place: Unpack[Placement],
    ) -> None:
        super().__init__(width, height, **place)
        self.path, self.tint, self.crop = path, tint, crop

    def paint(self, painter: Painter, matrix: Matrix, alpha: float) -> None:
        key = ("svg", str(self.path), self.tint, self.crop)  # A path is slow to hash.
        painter.picture(self, matrix, alpha, key, partial(self._render, painter.caches))

    def _render(self, caches: Caches, scale: float) -> Surface:
        size = raster.pixels(self.width, self.height, scale)
        load = partial(raster.load_svg, self.path, size, crop=self.crop)
        if self.tint is None:
            return load()
        # The untinted picture is kept, so that tweening the tint parses the file once.
        plain = caches.artwork.get((self.path, size, self.crop), load)
        return raster.tint(raster.copy(plain), self.tint)


class Baked(Node):
    """The nodes that `build` returns, drawn once and then handled as a single picture.

    Baked nodes of one size with equal keys share a picture, so `key` must name all that `build`
    depends on; assign another key to show something else. `build` runs whenever no picture of
    the right scale is cached, and its nodes take no input. Children added in the usual way are
    drawn live, on top.

    `bleed` widens the picture beyond the box, for shadows. `opaque` promises that the nodes cover
    all of it, which makes it cheaper to draw. `dim` darkens it, from 0 to 1.
    """

    costly = True
    master: float | None = None
    """A scale to build it at once, and reduce it from, if it is shown at many smaller ones."""

    def __init__(
        self,
        width: float,
        height: float,
        key: Hashable,
        build: Callable[[], Iterable[Node]],
        *,
        bleed: float = 0.0,
        opaque: bool = False,
        dim: float = 0.0,
        **place: Unpack[Placement],
    ) -> None:
        super().__init__(width, height, **place)
        self.key, self.build = key, build
        self.bleed, self.opaque, self.dim = bleed, opaque, dim

    def paint(self, painter: Painter, matrix: Matrix, alpha: float) -> None:
        key: tuple[Hashable, ...] = ("baked", self.key, self.bleed, self.opaque)
        area = self.box.inflate(2 * self.bleed, 2 * self.bleed)
        render = partial(self._render, painter.caches, area)
        if self.master is not None:
            key = (*key, self.master)
            render = partial(self._reduce, painter.caches, area, key, self.master * painter.density)
        painter.picture(self, matrix, alpha, key, render, area, self.dim)

    def _reduce(
        self, caches: Caches, area: FRect, key: Hashable, master: float, scale: float
    ) -> Surface:
        if scale > master * 1.01:
            return self._render(caches, area, scale)
        whole = caches.artwork.get((key, master), partial(self._render, caches, area, master))
        size = raster.pixels(area.width, area.height, scale)
        return whole if size == whole.size else smoothscale(whole, size)

    def _render(self, caches: Caches, area: FRect, scale: float) -> Surface:
        size = raster.pixels(area.width, area.height, scale)
        surface = Surface(size, 0, 32) if self.opaque else raster.blank(size)
        group = Node(self.width, self.height)
        for node in self.build():
            group.add(node)
        enlarge(group)
        margin = self.bleed * scale
        Painter(surface, caches, scale).draw(group, (scale, 0, 0, scale, margin, margin))
        return surface
