"""Draws a tree of nodes onto a surface, through caches of what it has rasterised."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable

import pygame
from pygame import FRect, Rect, Surface

from game.scene import raster
from game.scene.cache import SurfaceCache
from game.scene.geometry import Matrix, compose, enclose
from game.scene.node import Node
from game.scene.raster import Colour, Size

MEGABYTE = 1 << 20
SHADES = 64  # Steps of alpha and of dimming.
FINENESS = 10_000  # Scales this close share a picture, whatever rounding led to them.
STILL_ANGLE, MOVING_ANGLE = 0.25, 1.0  # Degrees between cached rotations.
STRETCH = 1.35  # How far a moving picture is enlarged before a sharper one is made.
# Filtering costs five times as much as not. A frame filters this many moving pixels, about four
# cards; when more than that moves at once, the eye cannot follow the edges anyway.
SMOOTH_PIXELS = 200_000
SMALL_PIXELS = 80 * 80
RING_GAP, RING_WIDTH = 6.0, 4.0

Render = Callable[[float], Surface]
"""Rasterises a picture at so many pixels to the unit."""


class Caches:
    """Kept apart so that a burst of motion cannot evict what was costly to rasterise."""

    def __init__(self) -> None:
        self.pictures = SurfaceCache(192 * MEGABYTE)
        self.poses = SurfaceCache(64 * MEGABYTE)

    def clear(self) -> None:
        self.pictures.clear()
        self.poses.clear()


class Painter:
    """One pass over one surface, at `density` pixels to the logical unit."""

    def __init__(
        self,
        surface: Surface,
        caches: Caches,
        density: float,
        ringed: Node | None = None,
        ring_colour: Colour = raster.WHITE,
    ) -> None:
        self.surface = surface
        self.caches = caches
        self.density = density
        self._ringed = ringed
        self._ring_colour = ring_colour
        self._smooth_pixels = SMOOTH_PIXELS

    def draw(self, node: Node, outer: Matrix, alpha: float = 1.0) -> None:
        """Draw `node` and its descendants."""
        alpha *= min(1.0, node.alpha)  # An easing may overshoot.
        if alpha * SHADES < 0.5 or not node.visible:
            return
        matrix = compose(outer, node.matrix())
        node.paint(self, matrix, alpha)
        if node.children:
            clip = self.surface.get_clip()
            if node.clips:
                self.surface.set_clip(clip.clip(snap(enclose(matrix, node.box))))
            for child in node.shown_children():
                self.draw(child, matrix, alpha)
            self.surface.set_clip(clip)
        if node is self._ringed:
            self._ring(node, matrix, alpha)

    def picture(
        self,
        node: Node,
        matrix: Matrix,
        alpha: float,
        key: Hashable,
        render: Render,
        area: FRect | None = None,
        dim: float = 0.0,
    ) -> None:
        """Draw what `render` makes over `area` of the node, by default its box.

        `key` must name everything that the picture depends on, apart from its size.
        """
        a, b, c, d, e, f = matrix
        left, top, width, height = (0, 0, node.width, node.height) if area is None else area
        scale = math.hypot(c, d)
        if width <= 0 or height <= 0 or scale < 1e-3:
            return
        x, y = left + width / 2, top + height / 2
        x, y = a * x + c * y + e, b * x + d * y + f
        if a == d > 0 and not (b or c or node.moving):  # Most nodes: upright and still.
            key = (key, width, height, int(scale * FINENESS + 0.5))
            image = self.caches.pictures.get(key, lambda: render(scale))
            self._blit(image, key, x, y, alpha, dim)
            return

        # Shear is dropped. It arises only for a turned child of a partly squashed parent.
        across = (a * d - b * c) / scale
        size = round(width * abs(across)), max(1, round(height * scale))
        if size[0] == 0:
            return
        sharpness = self._held_scale(node, scale) if node.moving else scale
        key = (key, width, height, int(sharpness * FINENESS + 0.5))
        image = self.caches.pictures.get(key, lambda: render(sharpness))

        step = MOVING_ANGLE if node.moving else STILL_ANGLE
        angle = round(math.degrees(math.atan2(-c, d)) / step) * step if c or d < 0 else 0.0
        stretched = abs(size[0] - image.width) > 1 or abs(size[1] - image.height) > 1
        if angle or stretched or across < 0:
            smooth = not node.moving or self._afford(size)
            source, pose = image, (size, across < 0, angle, smooth)
            key = (key, pose)
            cache = self.caches.poses if node.moving else self.caches.pictures
            image = cache.get(key, lambda: _posed(source, *pose))
        self._blit(image, key, x, y, alpha, dim)

    def _held_scale(self, node: Node, scale: float) -> float:
        """The scale to rasterise a moving node at: one it has had, or one of very few others."""
        rest = node.rest_zoom * self.density
        if scale <= rest * STRETCH:
            return rest
        return self.density * 2.0 ** max(0, math.ceil(math.log2(scale / self.density / STRETCH)))

    def _afford(self, size: Size) -> bool:
        area = size[0] * size[1]
        if area <= SMALL_PIXELS:
            return True
        affordable = self._smooth_pixels > 0 and area <= 3 * SMOOTH_PIXELS
        if affordable:
            self._smooth_pixels -= area
        return affordable

    def _blit(
        self, image: Surface, key: Hashable, x: float, y: float, alpha: float, dim: float
    ) -> None:
        """Blit centred on (x, y), to the nearest whole pixel."""
        at = math.floor(x - image.width / 2 + 0.501), math.floor(y - image.height / 2 + 0.501)
        opaque = not image.get_masks()[3]
        if alpha == 1 and not dim:
            self.surface.blit(image, at, None, 0 if opaque else pygame.BLEND_PREMULTIPLIED)
            return
        opacity = round(alpha * SHADES)
        light = round((1 - min(1.0, max(0.0, dim))) * SHADES) if dim else SHADES
        shade = (light, SHADES if opaque else opacity)
        if shade != (SHADES, SHADES):
            source, grey = image, round(255 * light / SHADES)
            image = self.caches.poses.get(
                (key, shade),
                lambda: raster.tint(source.copy(), (grey, grey, grey), shade[1] / SHADES),
            )
        if opaque:
            image.set_alpha(None if opacity == SHADES else round(255 * alpha))
            self.surface.blit(image, at)
            image.set_alpha(None)
        else:
            self.surface.blit(image, at, None, pygame.BLEND_PREMULTIPLIED)

    def _ring(self, node: Node, matrix: Matrix, alpha: float) -> None:
        area = node.box.inflate(2 * RING_GAP, 2 * RING_GAP)
        radius, colour = node.radius + RING_GAP, self._ring_colour

        def render(scale: float) -> Surface:
            size = raster.pixels(area.width, area.height, scale)
            return raster.outline(size, radius * scale, RING_WIDTH * scale, colour)

        self.picture(node, matrix, alpha, ("ring", radius, colour), render, area)


def snap(box: FRect) -> Rect:
    """The whole pixels nearest to a rectangle."""
    left, top = round(box.left), round(box.top)
    return Rect(left, top, round(box.right) - left, round(box.bottom) - top)


def _posed(image: Surface, size: Size, mirrored: bool, angle: float, smooth: bool) -> Surface:
    zoom = size[1] / image.height
    # Rotation can scale as it goes, but only evenly, and it aliases when it shrinks much.
    if not (smooth and angle % 90 and zoom > 0.75 and abs(image.width * zoom - size[0]) < 1.5):
        zoom = 1.0
    if zoom == 1 and size != image.get_size():
        image = (pygame.transform.smoothscale if smooth else pygame.transform.scale)(image, size)
    if mirrored:
        image = pygame.transform.flip(image, True, False)
    if angle % 90 == 0:
        return pygame.transform.rotate(image, -angle) if angle else image
    # The filter blends only inside its source, so an edge is smooth only with a clear margin.
    padded = raster.blank((image.width + 4, image.height + 4))
    padded.blit(image, (2, 2))
    if smooth:
        return pygame.transform.rotozoom(padded, -angle, zoom)
    return pygame.transform.rotate(padded, -angle)
