"""Turns a tree of nodes into strokes, through caches of what it has rasterised."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect, Rect, Surface

from game.scene import canvas, raster
from game.scene.budget import always
from game.scene.cache import Caches
from game.scene.canvas import Box, Look, Stroke, Wash
from game.scene.geometry import Matrix, compose, enclose
from game.scene.node import Node
from game.scene.raster import Colour

SHADES = 64  # Steps of alpha and of dimming.
FINENESS = 10_000  # Scales this close share a picture, whatever rounding led to them.
STILL_ANGLE, MOVING_ANGLE = 0.25, 1.0  # Degrees between cached rotations.
STRETCH = 1.35  # How far a moving picture is enlarged before a sharper one is made.
BACKLOG = 24  # More new pictures than this are a new screen, which is drawn in one go.
WORTH_TRIMMING = 40_000  # Pixels, in a picture whose clear margins are to be left out.
RING_GAP, RING_WIDTH = 6.0, 4.0

Render = Callable[[float], Surface]
"""Rasterises a picture at so many pixels to the unit."""
Setting = tuple[Matrix, float, Box, int]
"""What a node inherits: a transform, an opacity, a clip and the era of the caches."""


@dataclass(slots=True)
class Record:
    """A node's strokes, good for as long as neither it nor its `setting` changes."""

    setting: Setting
    matrix: Matrix
    own: list[Stroke]
    strokes: list[Stroke] | None = None
    """With those of its descendants. None once any of them has changed."""
    inner: Setting | None = None
    """What its children inherit."""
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
        self._looks: list[Look] = []
        self._has_time: Callable[[bool], bool] = always
        self._rough: list[Node] = []
        self._late: list[Node] = []

    def draw(self, node: Node, outer: Matrix) -> None:
        """Draw `node` and its descendants over what is on the surface."""
        canvas.apply(self._surface, self._frame(node, outer))

    def refresh(self, root: Node, outer: Matrix, background: Colour | None) -> None:
        """Draw a frame of a stage. One of a series on the same surface costs only what changed."""
        caches, budget = self.caches, self.caches.budget
        if caches.canvas.holds(self._surface):
            self._has_time = budget.has_time
        else:
            caches.fit(self._surface)
        strokes = self._frame(root, outer)
        if len(self._late) > BACKLOG and not budget.hidden:
            self._has_time, self._late, self._rough = always, [], []
            strokes = self._frame(root, outer)
        with budget.closing(behind=bool(self._late or self._rough)):
            caches.canvas.show(self._surface, strokes, background)

    def prewarm(self, node: Node, outer: Matrix) -> None:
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
                self._looks, self._clip = [], clip
                node.paint(self, record.matrix, alpha)
                if before is not None and self._late and self._late[-1] is node:
                    record.own = before.own
                elif self._looks:
                    record.own = _strokes(self._looks, before.own if before else ())
        else:
            record.setting = setting  # It is equal, and from now on the same.
            if record.strokes is not None:
                return record.strokes
        strokes, matrix = record.own, record.matrix
        if node.children and not faded:
            if record.inner is None:
                record.inner = (matrix, alpha, _clipped(node, matrix, clip), era)
            strokes, inner = strokes[:], record.inner
            for child in node.shown_children():
                known = child.record
                if known is not None and known.setting is inner and known.strokes is not None:
                    strokes += known.strokes
                else:
                    strokes += self._trace(child, inner)
        if node is self._ringed and not faded:
            self._looks, self._clip = [], clip
            self._ring(node, matrix, alpha)
            strokes = strokes + _strokes(self._looks, ())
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
            self._looks.append((image, (x, y, width, height), part, blend))

    def wash(self, wash: Wash, over: Rect | None = None) -> None:
        """Change what has been drawn so far, by default all of it."""
        x, y, width, height = self._clip if over is None else over.clip(self._clip)
        self._looks.append((wash, (x, y, width, height), None, canvas.WASHED))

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
        picture has no edges, and so is filtered only when it rests at a tilt.
        """
        a, b, c, d, e, f = matrix
        left, top, width, height = (0, 0, node.width, node.height) if area is None else area
        scale = math.hypot(c, d)
        if width <= 0 or height <= 0 or scale < 1e-3:
            return
        x, y = left + width / 2, top + height / 2
        x, y = a * x + c * y + e, b * x + d * y + f
        moving = node.moving or node.fleeting
        cache = self.caches.artwork if node.costly else self.caches.pictures
        if a == d > 0 and not (b or c or moving):  # Most nodes: upright and still.
            key = (key, width, height, int(scale * FINENESS + 0.5))
            if cache.peek(key) is not None or self._may_make(node):
                image = self._trimmed(cache.get(key, lambda: render(scale)))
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
        if not moving and self._is_swamped() and cache.peek(key) is None:
            self._late.append(node)
            return
        image = cache.get(key, lambda: render(sharpness))

        step = MOVING_ANGLE if moving else STILL_ANGLE
        angle = round(math.degrees(math.atan2(-c, d)) / step) * step if c or d < 0 else 0.0
        if abs(size[0] - image.width) <= 1 and abs(size[1] - image.height) <= 1:
            size = image.size
        if angle or size != image.size or across < 0:
            source, pose = image, (size, across < 0, angle)
            cache = self.caches.poses if moving else self.caches.pictures
            exact = size == image.size and not angle % 90
            soft = soft and (moving or not angle)
            smooth = exact or (
                not soft and (cache.peek((key, pose, True)) is not None or self._has_time(moving))
            )
            if not (smooth or soft):
                cache = self.caches.poses
                if not moving:
                    self._rough.append(node)
            key = (key, pose, smooth)
            image = cache.get(key, lambda: raster.posed(source, *pose, smooth))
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

    def _may_make(self, node: Node) -> bool:
        """Artwork waits only while it is hidden, since it has no old look to show meanwhile."""
        if node.costly or self.caches.budget.hidden:
            return not self._is_swamped()
        return self._has_time(False)

    def _is_swamped(self) -> bool:
        return self._has_time is not always and self.caches.budget.is_swamped()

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
            shade = (light / SHADES, round(alpha * SHADES) / SHADES)
            if shade != (1, 1):
                image = self.caches.poses.get((key, shade), partial(raster.shaded, image, *shade))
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


def _clipped(node: Node, matrix: Matrix, clip: Box) -> Box:
    if not node.clips:
        return clip
    x, y, width, height = snap(enclose(matrix, node.box)).clip(clip)
    return x, y, width, height


def _strokes(looks: list[Look], before: Sequence[Stroke]) -> list[Stroke]:
    """A look that the node had before keeps its stroke, and so is not painted again."""
    known = {stroke.look: stroke for stroke in before}
    return [known.pop(look) if look in known else Stroke(look) for look in looks]
