"""A curved line, solid or dashed, that may end in an arrow head."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise
from typing import Unpack

import pygame
from pygame import FRect, Surface, Vector2

from game.scene import raster
from game.scene.geometry import Matrix, Point
from game.scene.node import Node, Placement
from game.scene.painter import Painter
from game.scene.raster import SUPERSAMPLE, Colour

SEGMENTS, PIECES = 48, 6
WORTH_CUTTING = 60_000  # The area between its ends.


class Curve(Node):
    """A parabola from `start` to `end` whose middle is raised by `lift` (lowered if negative).

    `dash` is the length of the dashes and of the gaps, `head` that of the arrow head. The line
    seems to pass under the boxes in `gaps`.
    """

    def __init__(
        self,
        start: Point,
        end: Point,
        colour: Colour,
        *,
        lift: float = 0.0,
        thickness: float = 4.0,
        dash: float = 0.0,
        head: float = 0.0,
        gaps: Sequence[FRect] = (),
        **place: Unpack[Placement],
    ) -> None:
        super().__init__(**place)
        self.start, self.end, self.lift = start, end, lift
        self.colour, self.thickness, self.dash, self.head = colour, thickness, dash, head
        self.gaps = [box.inflate(thickness, thickness) for box in gaps]

    def path(self) -> list[Vector2]:
        start, end = Vector2(self.start), Vector2(self.end)
        return [
            start.lerp(end, t) - Vector2(0, 4 * self.lift * t * (1 - t))
            for t in (step / SEGMENTS for step in range(SEGMENTS + 1))
        ]

    def paint(self, painter: Painter, matrix: Matrix, alpha: float) -> None:
        if self.start == self.end:
            return
        start, end, path = Vector2(self.start), Vector2(self.end), self.path()
        # Dashes hide the joins, and pieces spare a long diagonal one huge, empty picture.
        size = end - start
        pieces = PIECES if self.dash and abs(size.x * size.y) > WORTH_CUTTING else 1
        look = ("curve", *size, self.lift, self.colour, self.thickness, self.dash, self.head)
        margin, step, behind = self.thickness + self.head + 6, SEGMENTS // pieces, 0.0
        for first in range(0, SEGMENTS, step):
            piece = path[first : first + step + 1]
            xs, ys = [point.x for point in piece], [point.y for point in piece]
            area = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
            area.inflate_ip(margin, margin)
            head = self.head if first + step == SEGMENTS else 0
            gaps = [self.gaps[at].move(-area.x, -area.y) for at in area.collidelistall(self.gaps)]
            render = partial(self._render, piece, area, behind, head, gaps)
            painter.picture(self, matrix, alpha, (look, first, *map(tuple, gaps)), render, area)
            behind += sum(map(Vector2.distance_to, piece, piece[1:]))

    def _render(
        self,
        path: list[Vector2],
        area: FRect,
        behind: float,
        head: float,
        gaps: list[FRect],
        scale: float,
    ) -> Surface:
        """Stamps a round brush along the path: pygame has no thick, smooth, translucent line.

        `behind` is the length of the curve before this piece of it.
        """
        surface = raster.blank(raster.pixels(area.width, area.height, scale))
        path = [(point - area.topleft) * scale for point in path]
        radius = max(0.5, self.thickness * scale / 2)
        pace = max(1.0, math.sqrt(radius))  # The edge then ripples by an eighth of a pixel.
        spots = _paced(path, pace)
        head, dash, behind = head * scale, self.dash * scale, behind * scale
        shaft = spots[: max(1, len(spots) - round(head * 0.8 / pace))]
        reach = math.ceil(radius) + 1
        for step, spot in enumerate(shaft):
            # The brush's round ends lengthen each dash by its own thickness.
            if dash and (behind + step * pace) % (2 * dash) > max(1, dash - 2 * radius):
                continue
            if any(gap.collidepoint(spot / scale) for gap in gaps):
                continue
            x, fine_x = divmod(round(spot.x * SUPERSAMPLE), SUPERSAMPLE)
            y, fine_y = divmod(round(spot.y * SUPERSAMPLE), SUPERSAMPLE)
            brush = _brush(radius, reach, fine_x, fine_y, self.colour)
            surface.blit(brush, (x - reach, y - reach), None, pygame.BLEND_RGBA_MAX)
        if head and shaft[-1] != path[-1]:
            _stamp_head(surface, path[-1], (path[-1] - shaft[-1]).normalize() * head, self.colour)
        return surface


def _paced(path: list[Vector2], pace: float) -> list[Vector2]:
    """Points `pace` pixels apart along a path."""
    spots, ahead = [], 0.0
    for start, end in pairwise(path):
        length = start.distance_to(end)
        while ahead < length:
            spots.append(start.lerp(end, ahead / length))
            ahead += pace
        ahead -= length
    return spots or path[:1]


@lru_cache(maxsize=256)
def _brush(radius: float, reach: int, fine_x: int, fine_y: int, colour: Colour) -> Surface:
    middle = reach * SUPERSAMPLE
    large = raster.blank((2 * middle, 2 * middle))
    centre = (middle + fine_x, middle + fine_y)
    pygame.draw.circle(large, raster.WHITE, centre, radius * SUPERSAMPLE)
    return raster.tint(pygame.transform.smoothscale(large, (2 * reach, 2 * reach)), colour)


def _stamp_head(surface: Surface, tip: Vector2, along: Vector2, colour: Colour) -> None:
    reach = math.ceil(along.length() * 1.2) + 1
    corner = (int(tip.x) - reach, int(tip.y) - reach)
    side = along.rotate(90) / 2
    points = [tip, tip - along + side, tip - along * 0.8, tip - along - side]
    large = raster.blank((2 * reach * SUPERSAMPLE, 2 * reach * SUPERSAMPLE))
    pygame.draw.polygon(large, raster.WHITE, [(point - corner) * SUPERSAMPLE for point in points])
    head = pygame.transform.smoothscale(large, (2 * reach, 2 * reach))
    surface.blit(raster.tint(head, colour), corner, None, pygame.BLEND_RGBA_MAX)
