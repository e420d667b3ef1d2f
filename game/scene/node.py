"""The node: a box with a transform, children and pointer callbacks."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import TYPE_CHECKING, TypedDict, TypeVar

from pygame import FRect

from game.scene.geometry import Matrix, Point, apply, compose, enclose, unapply

if TYPE_CHECKING:
    from game.scene.painter import Painter
    from game.scene.stage import Stage

TOP_LEFT: Point = (0.0, 0.0)
CENTRE: Point = (0.5, 0.5)

Callback = Callable[[], object]
Pose = tuple[float, float, float]
"""Scale, rotation and squash, accumulated from the root."""

N = TypeVar("N", bound="Node")
_BY_Z = attrgetter("z")


class Placement(TypedDict, total=False):
    """The keywords that every node's constructor takes."""

    x: float
    y: float
    anchor: Point
    scale: float
    squash: float
    rotation: float
    alpha: float
    z: float
    visible: bool
    name: str


class Node:
    """A box from (0, 0) to (width, height) in its own coordinates, which its children use.

    `anchor` is a point of the box, in fractions of its size. It sits at (x, y) in the parent,
    and the node scales and turns about it. `rotation` is in degrees, clockwise. `squash` scales
    the width alone: 0 is edge-on and -1 a mirror image.
    """

    on_click: Callback | None = None
    on_right_click: Callback | None = None
    on_enter: Callback | None = None
    on_leave: Callback | None = None
    on_wheel: Callable[[float], object] | None = None
    """Takes the notches turned, positive away from the user."""

    focusable = False
    blocks = False
    """Keeps the pointer from whatever lies below, ancestors included."""
    inert = False
    """The node and its descendants are drawn but take no input."""
    clips = False
    """Descendants are neither drawn nor hit outside the box."""
    radius = 12.0
    """Of the corners, which the focus ring follows."""

    def __init__(
        self,
        width: float = 0.0,
        height: float = 0.0,
        *,
        x: float = 0.0,
        y: float = 0.0,
        anchor: Point = TOP_LEFT,
        scale: float = 1.0,
        squash: float = 1.0,
        rotation: float = 0.0,
        alpha: float = 1.0,
        z: float = 0.0,
        visible: bool = True,
        name: str = "",
    ) -> None:
        self.width, self.height = width, height
        self.x, self.y = x, y
        self.anchor = anchor
        self.scale, self.squash, self.rotation = scale, squash, rotation
        self.alpha = alpha
        self.z = z
        self.visible = visible
        self.name = name
        self.parent: Node | None = None
        self.children: list[Node] = []
        # Pulses and shakes have fields of their own, so they never fight a move or a zoom.
        self.swell = 1.0
        self.jolt: Point = (0.0, 0.0)
        # The painter cuts corners while a node's pose changes, starting from its last still one.
        self.moving = False
        self.rest_zoom = 1.0
        self._pose: Pose | None = None

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name!r} at {self.x:g}, {self.y:g}>"

    # The tree

    def add(self, child: N) -> N:
        """Adopt `child`, above its siblings of equal z, and return it."""
        if child in self.lineage():
            raise ValueError(f"{child!r} cannot be its own descendant")
        child.remove()
        child.parent = self
        self.children.append(child)
        return child

    def remove(self) -> None:
        """Leave the parent, if there is one."""
        if self.parent is not None:
            self.parent.children.remove(self)
            self.parent = None

    def clear(self) -> None:
        for child in self.children:
            child.parent = None
        self.children = []

    def walk(self) -> Iterator[Node]:
        """This node and its descendants, in the order they were added."""
        yield self
        for child in tuple(self.children):
            yield from child.walk()

    def find(self, name: str) -> Node | None:
        return next((node for node in self.walk() if node.name == name), None)

    def lineage(self) -> Iterator[Node]:
        """This node and its ancestors, nearest first."""
        node: Node | None = self
        while node is not None:
            yield node
            node = node.parent

    @property
    def stage(self) -> Stage | None:
        return None if self.parent is None else self.parent.stage

    @property
    def shown(self) -> bool:
        """On a stage, and hidden neither itself nor by an ancestor."""
        return self.stage is not None and all(node.visible for node in self.lineage())

    def shown_children(self) -> list[Node]:
        """The children to update, draw and hit, bottom first."""
        return sorted([child for child in self.children if child.visible], key=_BY_Z)

    # Geometry

    @property
    def position(self) -> Point:
        return self.x, self.y

    @position.setter
    def position(self, point: Point) -> None:
        self.x, self.y = point

    @property
    def box(self) -> FRect:
        return FRect(0, 0, self.width, self.height)

    def matrix(self) -> Matrix:
        """From this node's coordinates to its parent's."""
        d = self.scale * self.swell
        a = d * self.squash
        left, top = self.anchor[0] * self.width, self.anchor[1] * self.height
        x, y = self.x + self.jolt[0], self.y + self.jolt[1]
        if not self.rotation:
            return a, 0.0, 0.0, d, x - a * left, y - d * top
        angle = math.radians(self.rotation)
        cos, sin = math.cos(angle), math.sin(angle)
        a, b, c, d = a * cos, a * sin, -d * sin, d * cos
        return a, b, c, d, x - a * left - c * top, y - b * left - d * top

    def world_matrix(self) -> Matrix:
        """From this node's coordinates to the stage's logical units."""
        if self.parent is None:
            return self.matrix()
        return compose(self.parent.world_matrix(), self.matrix())

    def to_world(self, point: Point) -> Point:
        return apply(self.world_matrix(), point)

    def from_world(self, point: Point) -> Point:
        """A node scaled to nothing has no coordinates, and answers with its origin."""
        return unapply(self.world_matrix(), point) or (0.0, 0.0)

    def to_node(self, other: Node, point: Point) -> Point:
        """A point of this node in the coordinates of `other`."""
        return other.from_world(self.to_world(point))

    def centre(self, within: Node | None = None) -> Point:
        """The middle of the box, in logical units or in the coordinates of `within`."""
        point = self.to_world((self.width / 2, self.height / 2))
        return point if within is None else within.from_world(point)

    def bounds(self) -> FRect:
        """The upright rectangle around the box, in logical units."""
        return enclose(self.world_matrix(), self.box)

    # Input

    def contains(self, point: Point) -> bool:
        return 0 <= point[0] < self.width and 0 <= point[1] < self.height

    @property
    def interactive(self) -> bool:
        """Whether the pointer stops here. It passes through mere decoration."""
        return bool(
            self.on_click
            or self.on_enter
            or self.on_leave
            or self.on_right_click
            or self.on_wheel
            or self.focusable
            or self.blocks
        )

    def hit(self, point: Point) -> Node | None:
        """The topmost interactive node under a point given in the parent's coordinates."""
        if self.inert or not (self.children or self.interactive):
            return None
        local = unapply(self.matrix(), point)
        if local is None or (self.clips and not self.contains(local)):
            return None
        for child in reversed(self.shown_children()):
            if (found := child.hit(local)) is not None:
                return found
        return self if self.interactive and self.contains(local) else None

    # Hooks

    def update(self, dt: float) -> None:
        """Called every frame while the node is shown."""

    def paint(self, painter: Painter, matrix: Matrix, alpha: float) -> None:
        """Draw this node alone. `matrix` leads from its coordinates to pixels."""

    def reveal(self, descendant: Node) -> None:
        """Called when a descendant takes the focus, to bring it into view."""

    def tick(self, dt: float, outer: Pose = (1.0, 0.0, 1.0)) -> None:
        """Update this subtree, noting which nodes are changing their pose."""
        self.update(dt)
        pose = (
            outer[0] * self.scale * self.swell,
            outer[1] + self.rotation,
            outer[2] * self.squash,
        )
        self.moving = self._pose is not None and pose != self._pose
        self._pose = pose
        if not self.moving:
            self.rest_zoom = abs(pose[0])
        if self.children:
            for child in self.shown_children():
                if child.parent is self:  # A sibling's update may have removed it.
                    child.tick(dt, pose)
