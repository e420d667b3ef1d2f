"""The node: a box with a transform, children and pointer callbacks."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import TYPE_CHECKING, TypedDict, TypeVar

from pygame import FRect

from game.scene.geometry import Matrix, Point, apply, compose, enclose, unapply

if TYPE_CHECKING:
    from game.scene.painter import Painter, Record
    from game.scene.stage import Stage

TOP_LEFT: Point = (0.0, 0.0)
CENTRE: Point = (0.5, 0.5)

Callback = Callable[[], object]
Pose = tuple[float, float, float]
"""Scale, rotation and squash, accumulated from the root."""

N = TypeVar("N", bound="Node")
_BY_Z = attrgetter("z")
_STACKING = frozenset(("z", "visible"))
_LISTENING = frozenset(
    ("on_click", "on_right_click", "on_enter", "on_leave", "on_wheel", "focusable", "blocks")
)
_UNSET = object()
_set = object.__setattr__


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

    A node is painted again when any attribute is given a different value. One whose look depends
    on anything else calls `touch`.
    """

    width: float
    height: float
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
    children: list[Node]
    parent: Node | None = None

    # Pulses and shakes have fields of their own, so they never fight a move or a zoom.
    swell = 1.0
    jolt: Point = (0.0, 0.0)

    # The painter cuts corners while a node's pose changes, starting from its last still one.
    moving = False
    rest_zoom = 1.0
    costly = False
    """It is slow to rasterise, so its pictures are kept apart from the rest."""
    fleeting = False
    """It is never at rest, so it is rasterised once at its natural size and stretched."""
    polls = False
    """`update` runs every frame, and not only after a change. Overriding `update` sets it."""
    record: Record | None = None
    """What the painter last made of it."""
    _pose: Pose | None = None
    _stack: list[Node] | None = None
    _awake = True  # It or a descendant needs the next tick.
    _listening: bool | None = None  # It or a descendant is interactive; None if not known.
    _hit: tuple[Point, Node | None] | None = None  # The last `hit`, until a listener changes.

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
    is_frame = False
    """Its descendants place one another in its coordinates, so it can be moved and scaled."""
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
        # In one go, since a new node has no change to note.
        self.__dict__.update(
            width=width,
            height=height,
            x=x,
            y=y,
            anchor=anchor,
            scale=scale,
            squash=squash,
            rotation=rotation,
            alpha=alpha,
            z=z,
            visible=visible,
            name=name,
            children=[],
        )

    if not TYPE_CHECKING:  # Or a type checker would let any attribute be set.

        def __setattr__(self, name, value):
            fields = self.__dict__
            old = fields.get(name, _UNSET)
            if old is value:
                return
            if old is _UNSET:
                _set(self, name, value)
            else:
                fields[name] = value
            # A property is in no dictionary, and the attributes that it sets speak for it.
            if old != value and name in fields:
                # Most attributes are set as a node is being made, when nothing relies on it yet.
                if self.parent is not None or self.record or self._hit or not self._awake:
                    self.touch()
                if name in _STACKING and self.parent is not None:
                    self.parent._restack()
                elif name in _LISTENING:
                    self._forget_listeners()

    def __init_subclass__(cls) -> None:
        if "update" in cls.__dict__ and "polls" not in cls.__dict__:
            cls.polls = True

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
        self._restack()
        return child

    def remove(self) -> None:
        """Leave the parent, if there is one."""
        if self.parent is not None:
            self.parent.children.remove(self)
            self.parent._restack()
            self.parent = None

    def clear(self) -> None:
        for child in self.children:
            child.parent = None
        self.children = []
        self._restack()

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
        stack = self._stack
        if stack is None:
            stack = sorted([child for child in self.children if child.visible], key=_BY_Z)
            _set(self, "_stack", stack)
        return stack

    def touch(self) -> None:
        """Have this node updated and painted again."""
        if self.record is not None:
            self.record.stale = True
        self._spoil()

    def _restack(self) -> None:
        _set(self, "_stack", None)
        self._spoil()
        self._forget_listeners()

    def _forget_listeners(self) -> None:
        node: Node | None = self
        while node is not None:
            fields = node.__dict__
            fields["_listening"] = fields["_hit"] = None
            node = node.parent

    def _listens(self) -> bool:
        if self._listening is None:
            found = self.interactive or any(child._listens() for child in self.children)
            _set(self, "_listening", found)
        return bool(self._listening)

    def _spoil(self) -> None:
        """Each walk stops at a node with nothing to forget: no ancestor then relies on it."""
        if self.record is not None:
            self.record.strokes = None
        node = self.parent
        while node is not None and node.record is not None and node.record.strokes is not None:
            node.record.strokes = None
            node = node.parent
        node = self
        while node is not None and node._hit is not None:
            node.__dict__["_hit"], node = None, node.parent
        self.__dict__["_awake"] = True
        node = self.parent
        while node is not None and not node._awake:
            node.__dict__["_awake"], node = True, node.parent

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

    def centre(self, within: Node | None = None) -> Point:
        """The middle of the box, in logical units or in the coordinates of `within`."""
        point = self.to_world((self.width / 2, self.height / 2))
        return point if within is None else within.from_world(point)

    def bounds(self) -> FRect:
        """The upright rectangle around the box, in logical units."""
        return enclose(self.world_matrix(), self.box)

    def frame_matrix(self) -> Matrix:
        """From this node's coordinates to those of the frame that it is in, or else the stage's."""
        if self.parent is None or self.parent.is_frame:
            return self.matrix()
        return compose(self.parent.frame_matrix(), self.matrix())

    def to_frame(self, point: Point) -> Point:
        return apply(self.frame_matrix(), point)

    def frame_bounds(self) -> FRect:
        return enclose(self.frame_matrix(), self.box)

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
        known = self._hit
        if known is None or known[0] != point:
            known = self.__dict__["_hit"] = (point, self._search(point))
        return known[1]

    def _search(self, point: Point) -> Node | None:
        if self.inert:
            return None
        local = unapply(self.matrix(), point)
        if local is None or (self.clips and not self.contains(local)):
            return None
        for child in reversed(self.shown_children()):
            listens = child._listening or (child._listening is None and child._listens())
            if listens and (found := child.hit(local)) is not None:
                return found
        return self if self.interactive and self.contains(local) else None

    # Hooks

    def update(self, dt: float) -> None:
        """Called while the node is shown: see `polls`."""

    def paint(self, painter: Painter, matrix: Matrix, alpha: float) -> None:
        """Draw this node alone. `matrix` leads from its coordinates to pixels."""

    def reveal(self, descendant: Node) -> None:
        """Called when a descendant takes the focus, to bring it into view."""

    def tick(self, dt: float, outer: Pose = (1.0, 0.0, 1.0)) -> None:
        """Update what is awake of this subtree, noting which nodes are changing their pose."""
        fields = self.__dict__
        fields["_awake"] = False
        self.update(dt)
        pose = (
            outer[0] * self.scale * self.swell,
            outer[1] + self.rotation,
            outer[2] * self.squash,
        )
        posed = pose != self._pose
        if posed or self.moving:
            self.moving = posed and self._pose is not None
            fields["_pose"] = pose
            if not self.moving:
                fields["rest_zoom"] = abs(pose[0])
        awake = self.polls or self.moving or "update" in fields
        if self.children:
            for child in self.shown_children():
                # A sibling's update may have removed it.
                if (posed or child._awake) and child.parent is self:
                    child.tick(dt, pose)
                    awake = awake or child._awake
        if awake:
            fields["_awake"] = True
