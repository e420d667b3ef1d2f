"""Nodes that draw plain shapes: panels, circles, glows and the veil."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self, Unpack

import pygame
from pygame import FRect, Rect, Surface

from game.scene import raster
from game.scene.geometry import Matrix, Point, apply, enclose
from game.scene.node import CENTRE, Node, Placement
from game.scene.painter import Painter, snap
from game.scene.raster import Colour

GLOW_STEPS = 64


class Panel(Node):
    """A rounded rectangle. With `fill_to`, the fill shades to that colour at the bottom."""

    def __init__(
        self,
        width: float,
        height: float,
        fill: Colour | None = None,
        *,
        fill_to: Colour | None = None,
        radius: float = 0.0,
        border: Colour | None = None,
        border_width: float = 2.0,
        **place: Unpack[Placement],
    ) -> None:
        super().__init__(width, height, **place)
        self.fill, self.fill_to = fill, fill_to
        self.radius = radius
        self.border, self.border_width = border, border_width

    def paint(self, painter: Painter, matrix: Matrix, alpha: float) -> None:
        key = ("panel", self.fill, self.fill_to, self.radius, self.border, self.border_width)
        painter.picture(self, matrix, alpha, key, self._render)

    def _render(self, scale: float) -> Surface:
        size, radius = raster.pixels(self.width, self.height, scale), self.radius * scale
        if self.fill is None:
            surface = raster.blank(size)
        elif self.fill_to is None:
            surface = raster.solid(size, self.fill)
        else:
            surface = raster.gradient(size, self.fill, self.fill_to)
        if self.border is not None and self.border_width > 0:
            # A pixel oversize and cut with the fill, or the fill would show along the curve.
            ring = raster.outline(
                (size[0] + 2, size[1] + 2),
                min(round(radius), min(size) // 2) + 1,
                max(1, round(self.border_width * scale)) + 1,
                self.border,
            )
            raster.over(surface, ring, (-1, -1))
        return raster.round_corners(surface, radius)


class Circle(Panel):
    """A disc, or with a border and no fill a ring. Anchored at its centre by default."""

    def __init__(
        self,
        radius: float,
        fill: Colour | None = None,
        *,
        fill_to: Colour | None = None,
        border: Colour | None = None,
        border_width: float = 2.0,
        **place: Unpack[Placement],
    ) -> None:
        place.setdefault("anchor", CENTRE)
        super().__init__(
            2 * radius,
            2 * radius,
            fill,
            fill_to=fill_to,
            radius=radius,
            border=border,
            border_width=border_width,
            **place,
        )

    def contains(self, point: Point) -> bool:
        return (point[0] - self.radius) ** 2 + (point[1] - self.radius) ** 2 <= self.radius**2


class Glow(Node):
    """Light that fills a rounded box and dies away over `spread` units outside it."""

    def __init__(
        self,
        width: float,
        height: float,
        colour: Colour,
        *,
        spread: float = 24.0,
        radius: float = 12.0,
        **place: Unpack[Placement],
    ) -> None:
        super().__init__(width, height, **place)
        self.colour, self.spread, self.radius = colour, spread, radius
        self.rows: tuple[float, float] | None = None
        """The top and bottom of the part that is drawn, if the rest would be cut off anyway."""

    @classmethod
    def radial(cls, radius: float, colour: Colour, **place: Unpack[Placement]) -> Self:
        """Light that dies away from the point (x, y)."""
        return cls(0, 0, colour, spread=radius, radius=0, **place)

    def paint(self, painter: Painter, matrix: Matrix, alpha: float) -> None:
        key = ("glow", self.colour, self.spread, self.radius, self.rows)
        painter.picture(self, matrix, alpha, key, self._render, self._part(), soft=True)

    def _area(self) -> FRect:
        return self.box.inflate(2 * self.spread, 2 * self.spread)

    def _part(self) -> FRect:
        area = self._area()
        top, bottom = self.rows or (area.top, area.bottom)
        return area.clip(area.x, top, area.width, bottom - top)

    def _render(self, scale: float) -> Surface:
        area, part = self._area(), self._part()
        # Light has no detail, so a wide glow is drawn small and enlarged.
        draft_scale = min(scale, GLOW_STEPS / max(1.0, self.spread))
        draft = raster.blank(raster.pixels(area.width, area.height, draft_scale))
        steps = max(1, round(self.spread * draft_scale))
        for step in range(steps):
            colour = raster.premultiply(self.colour, ((step + 1) / steps) ** 2)
            radius = round(self.radius * draft_scale) + steps - step
            contour = draft.get_rect().inflate(-2 * step, -2 * step)
            pygame.draw.rect(draft, colour, contour, border_radius=radius)
        if self.rows is not None:
            rows = ((part.y - area.y) * draft_scale, max(1.0, part.height * draft_scale))
            draft = draft.subsurface(draft.get_rect().clip(0, rows[0], draft.width, rows[1]))
        return pygame.transform.smoothscale(draft, raster.pixels(part.width, part.height, scale))


class Veil(Node):
    """Covers the whole window, except for rounded `holes`, through which the pointer passes too.

    Holes are in the veil's own coordinates: logical units, unless it or an ancestor is moved.
    """

    blocks = True

    def __init__(
        self,
        colour: Colour,
        holes: Sequence[FRect] = (),
        *,
        radius: float = 16.0,
        **place: Unpack[Placement],
    ) -> None:
        super().__init__(**place)
        self.colour, self.holes, self.radius = colour, holes, radius

    def contains(self, point: Point) -> bool:
        return not any(hole.collidepoint(point) for hole in self.holes)

    def paint(self, painter: Painter, matrix: Matrix, alpha: float) -> None:
        # Shading in place needs no window-sized picture, so fading and moving holes cost little.
        radius = pygame.Vector2(apply(matrix, (0, self.radius))).distance_to(matrix[4:])
        holes = tuple(tuple(snap(enclose(matrix, hole))) for hole in self.holes)
        painter.wash(_Shading(raster.premultiply(self.colour, alpha), holes, radius))

    def update(self, dt: float) -> None:
        if self.holes:  # A rectangle can change in place.
            self.touch()


@dataclass(frozen=True)
class _Shading:
    colour: tuple[int, int, int, int]
    holes: tuple[tuple[int, ...], ...]
    radius: float

    def __call__(self, surface: Surface) -> None:
        patches = []
        for hole in filter(surface.get_clip().colliderect, map(Rect, self.holes)):
            patch = raster.blank(hole.size)
            shown = hole.clip(surface.get_clip())
            patch.blit(surface, (shown.x - hole.x, shown.y - hole.y), shown)
            patches.append((raster.round_corners(patch, self.radius), hole.topleft))
        *light, opacity = self.colour
        surface.fill([255 - opacity] * 3, special_flags=pygame.BLEND_RGB_MULT)
        if any(light):
            surface.fill(light, special_flags=pygame.BLEND_RGB_ADD)
        for patch, at in patches:
            raster.over(surface, patch, at)
