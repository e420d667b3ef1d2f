"""Turns a tree of nodes into strokes, through caches of what it has rasterised."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect, Rect, Surface

from game.scene import canvas, raster
from game.scene.cache import SurfaceCache
from game.scene.canvas import Box, Canvas, Stroke, Wash
from game.scene.geometry import Matrix, compose, enclose
from game.scene.node import Node
from game.scene.raster import Colour, Size

MEGABYTE = 1 << 20
LIMITS = (36 * MEGABYTE, 12 * MEGABYTE, 6 * MEGABYTE)  # Of the caches, at 1920x1080.
SHADES = 64  # Steps of alpha and of dimming.
FINENESS = 10_000  # Scales this close share a picture, whatever rounding led to them.
STILL_ANGLE, MOVING_ANGLE = 0.25, 1.0  # Degrees between cached rotations.
STRETCH = 1.35  # How far a moving picture is enlarged before a sharper one is made.
# Refinements wait for a frame with time to spare: filtering a turned picture, which costs five
# times as much as not, and rasterising new text or panels, which keep their old look meanwhile.
SPARE_SECONDS = 0.002  # From the start of a frame, at 1920x1080.
MOST_FRAMES_BEHIND = 5
BACKLOG = 24  # More new pictures than this are a new screen, which is drawn in one go.
WORTH_TRIMMING = 40_000  # Pixels, in a picture whose clear margins are to be left out.
RING_GAP, RING_WIDTH = 6.0, 4.0

Render = Callable[[float], Surface]
"""Rasterises a picture at so many pixels to the unit."""
Setting = tuple[Matrix, float, Box, int]
"""What a node inherits: a transform, an opacity, a clip and the era of the caches."""


class Caches:
    """What outlives a frame. Neither a stream of text nor a burst of motion can evict artwork."""

    def __init__(self) -> None:
        self._all = [SurfaceCache(limit) for limit in LIMITS]
        self.artwork, self.pictures, self.poses = self._all
        self.canvas = Canvas()
        self.ringed: Node | None = None
        self.behind = 0
        """For how many frames in a row some picture has been put off."""
        self.inked: WeakKeyDictionary[Surface, Rect] = WeakKeyDictionary()
        self.frame_began = math.inf
        self.era = 0
        """Counts the clearings, none of which a record outlives."""

    def clear(self) -> None:
        for cache in self._all:
            cache.clear()
        self.canvas.forget()
        self.era += 1

    def fit(self, surface: Surface) -> None:
        """Pictures grow with the window."""
        growth = max(1.0, surface.width * surface.height / (1920 * 1080))
        for cache, limit in zip(self._all, LIMITS, strict=True):
            cache.limit = round(limit * growth)


@dataclass(slots=True)
class Record:
    """A node's strokes, good for as long as neither it nor its `setting` changes."""

    setting: Setting
    matrix: Matrix
    own: list[Stroke]
    strokes: list[Stroke] | None = None
    """With those of its descendants. None once any of them has changed."""
    stale: bool = False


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
        self.caches = caches
        self.density = density
        self._surface = surface
        self._ringed = ringed
        self._ring_colour = ring_colour
        self._clip: Box = (0, 0, *surface.size)
        self._strokes: list[Stroke] = []
        self._deadline, self._patient = math.inf, False
        self._rough: list[Node] = []
        self._late: list[Node] = []

    def draw(self, node: Node, outer: Matrix) -> None:
        """Draw `node` and its descendants over what is on the surface."""
        canvas.apply(self._surface, self._frame(node, outer))

    def refresh(self, root: Node, outer: Matrix, background: Colour | None) -> None:
        """Draw a frame of a stage. One of a series on the same surface costs only what changed."""
        caches = self.caches
        if caches.canvas.holds(self._surface):
            self._deadline = caches.frame_began + SPARE_SECONDS * max(1.0, self.density**2)
            self._patient = caches.behind < MOST_FRAMES_BEHIND
        else:
            caches.fit(self._surface)
        strokes = self._frame(root, outer)
        if len(self._late) > BACKLOG:
            self._patient, self._late = False, []
            strokes = self._frame(root, outer)
        caches.behind = caches.behind + 1 if self._late or self._rough else 0
        caches.canvas.show(self._surface, strokes, background)

    def rehearse(self, node: Node, outer: Matrix) -> None:
        """Fill the caches with a node's pictures, and draw nothing."""
        Painter(self._surface, self.caches, self.density)._frame(node, outer)

    def _frame(self, root: Node, outer: Matrix) -> list[Stroke]:
        caches = self.caches
        if root.stage is not None and caches.ringed is not self._ringed:
            for node in filter(None, (caches.ringed, self._ringed)):
                node.touch()
            caches.ringed = self._ringed
        strokes = self._trace(root, (outer, 1.0, self._clip, caches.era)) if root.visible else []
        for node in self._rough + self._late:
            node.touch()
        return strokes

    def _trace(self, node: Node, setting: Setting) -> list[Stroke]:
        record = node.record
        outer, alpha, clip, era = setting
        alpha *= min(1.0, node.alpha)  # An easing may overshoot.
        faded = alpha * SHADES < 0.5
        if record is None or record.stale or record.setting != setting:
            before, record = record, Record(setting, compose(outer, node.matrix()), [])
            node.__dict__["record"] = record
            if not faded:
                self._strokes, self._clip = record.own, clip
                node.paint(self, record.matrix, alpha)
                if self._late and self._late[-1] is node and before is not None:
                    record.own = before.own
        elif record.strokes is not None:
            return record.strokes
        strokes, matrix = record.own, record.matrix
        if node.children and not faded:
            strokes, inner = strokes[:], clip
            if node.clips:
                x, y, width, height = snap(enclose(matrix, node.box)).clip(clip)
                inner = (x, y, width, height)
            setting = (matrix, alpha, inner, era)
            for child in node.shown_children():
                strokes += self._trace(child, setting)
        if node is self._ringed and not faded:
            self._strokes = strokes = strokes[:]
            self._clip = clip
            self._ring(node, matrix, alpha)
        record.strokes = strokes
        return strokes

    def stamp(self, image: Surface, left: int, top: int) -> None:
        """Draw a picture as it is, with its corner on a pixel. It must never change."""
        width, height = image.size
        blend = pygame.BLEND_PREMULTIPLIED if image.get_masks()[3] else canvas.OPAQUE
        shown = Rect(left, top, width, height)
        if width * height > WORTH_TRIMMING and image in self.caches.inked:
            shown = self.caches.inked[image].move(left, top)
        x, y, width, height = shown.clip(self._clip)
        if width and height:
            part = (x - left, y - top, width, height)
            self._strokes.append((image, (x, y, width, height), part, blend))

    def wash(self, wash: Wash, over: Rect | None = None) -> None:
        """Change what has been drawn so far, by default all of it."""
        x, y, width, height = self._clip if over is None else over.clip(self._clip)
        self._strokes.append((wash, (x, y, width, height), None, canvas.WASHED))

    def picture(
        self,
        node: Node,
        matrix: Matrix,
        alpha: float,
        key: Hashable,
        render: Render,
        area: FRect | None = None,
        dim: float = 0.0,
        soft: bool = False,
    ) -> None:
        """Draw what `render` makes over `area` of the node, by default its box.

        `key` must name everything that the picture depends on, apart from its size. A `soft`
        picture has no edges, and so needs no filtering.
        """
        a, b, c, d, e, f = matrix
        left, top, width, height = (0, 0, node.width, node.height) if area is None else area
        scale = math.hypot(c, d)
        if width <= 0 or height <= 0 or scale < 1e-3:
            return
        x, y = left + width / 2, top + height / 2
        x, y = a * x + c * y + e, b * x + d * y + f
        moving = node.moving or node.fleeting
        kept = self.caches.artwork if node.costly else self.caches.pictures
        if a == d > 0 and not (b or c or moving):  # Most nodes: upright and still.
            key = (key, width, height, int(scale * FINENESS + 0.5))
            if node.costly or kept.peek(key) is not None or self._has_time(moving):
                image = self._trimmed(kept.get(key, lambda: render(scale)))
                self._shade(image, key, x, y, alpha, dim)
            else:
                self._late.append(node)
            return

        # Shear is dropped. It arises only for a turned child of a partly squashed parent.
        across = (a * d - b * c) / scale
        size = round(width * abs(across)), max(1, round(height * scale))
        if size[0] == 0:
            return
        sharpness = self._held_scale(node, scale) if moving else scale
        key = (key, width, height, int(sharpness * FINENESS + 0.5))
        image = kept.get(key, lambda: render(sharpness))

        step = MOVING_ANGLE if moving else STILL_ANGLE
        angle = round(math.degrees(math.atan2(-c, d)) / step) * step if c or d < 0 else 0.0
        if abs(size[0] - image.width) <= 1 and abs(size[1] - image.height) <= 1:
            size = image.size
        if angle or size != image.size or across < 0:
            source, pose = image, (size, across < 0, angle)
            cache = self.caches.poses if moving else self.caches.pictures
            exact = size == image.size and not angle % 90
            smooth = exact or (
                not soft and (cache.peek((key, pose, True)) is not None or self._has_time(moving))
            )
            if not (smooth or soft):
                cache = self.caches.poses
                if not moving:
                    self._rough.append(node)
            key = (key, pose, smooth)
            image = cache.get(key, lambda: _posed(source, *pose, smooth))
            if not moving:
                self._trimmed(image)
        self._shade(image, key, x, y, alpha, dim)

    def _trimmed(self, image: Surface) -> Surface:
        if image.width * image.height > WORTH_TRIMMING and image not in self.caches.inked:
            self.caches.inked[image] = image.get_bounding_rect()
        return image

    def _held_scale(self, node: Node, scale: float) -> float:
        """The scale to rasterise a moving node at: one it has had, or one of very few others."""
        if node.fleeting:
            return self.density
        rest = node.rest_zoom * self.density
        if scale <= rest * STRETCH:
            return rest
        return self.density * 2.0 ** max(0, math.ceil(math.log2(scale / self.density / STRETCH)))

    def _has_time(self, moving: bool) -> bool:
        """What is at rest is not put off for ever, however slow the machine."""
        return not (moving or self._patient) or time.perf_counter() < self._deadline

    def _shade(
        self, image: Surface, key: Hashable, x: float, y: float, alpha: float, dim: float
    ) -> None:
        """Draw centred on (x, y), to the nearest whole pixel."""
        left, top = (
            math.floor(x - image.width / 2 + 0.501),
            math.floor(y - image.height / 2 + 0.501),
        )
        if alpha != 1 or dim:
            light = round((1 - min(1.0, max(0.0, dim))) * SHADES)
            source, shade = image, (light, round(alpha * SHADES))
            if shade != (SHADES, SHADES):
                image = self.caches.poses.get((key, shade), lambda: _shaded(source, *shade))
        self.stamp(image, left, top)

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


def _shaded(image: Surface, light: int, opacity: int) -> Surface:
    grey = round(255 * light / SHADES)
    copy = raster.copy(image) if image.get_masks()[3] or opacity == SHADES else raster.adopt(image)
    return raster.tint(copy, (grey, grey, grey), opacity / SHADES)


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
    padded.blit(image, (2, 2), None, pygame.BLEND_RGBA_ADD if image.get_masks()[3] else 0)
    if smooth:
        return pygame.transform.rotozoom(padded, -angle, zoom)
    return pygame.transform.rotate(padded, -angle)
