"""Larger text for any layout: each text grows into the free room around it, and no further.

Texts that share a holder take turns to grow by a step, so that neighbours split the room between
them. Everything is measured in the holder's coordinates, so it does not matter where that is.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from pygame import FRect

from game.scene.geometry import IDENTITY, Matrix, compose, enclose
from game.scene.node import Node
from game.scene.particles import Particles
from game.scene.shapes import Glow, Panel, Veil
from game.scene.text import Text
from game.scene.uniform_sizes import even_out

STEPS = 10
CLEARANCE = (8.0, 3.0)  # Kept from an edge or a neighbour, unless the layout began with less.
_FORMLESS = (Glow, Particles, Veil)
_ENDLESS = 1e6
_ROOM_FOR: WeakKeyDictionary[Text, float] = WeakKeyDictionary()
"""The size that each text could take, were its kin not smaller."""


@dataclass
class _Mark:
    """What a node covers. `outer` leads from its parent's coordinates to the holder's."""

    node: Node
    box: FRect
    outer: Matrix


@dataclass
class _Growth:
    text: Text
    mark: _Mark
    room: FRect
    size: float
    neighbours: list[tuple[_Mark, tuple[float, float]]] = field(default_factory=list)
    """Each with the gap to keep from it."""

    def step(self) -> bool:
        text = self.text
        size = self.size + (text.wanted_size - text.style.size) / STEPS
        ink = text.ink_at(size)
        if ink is None:
            return False
        box = enclose(self.mark.outer, ink)
        if not self.room.contains(box) or any(
            box.inflate(2 * x, 2 * y).colliderect(other.box) for other, (x, y) in self.neighbours
        ):
            return False
        self.size, self.mark.box = size, box
        return True


def enlarge(root: Node) -> None:
    """Find room for the texts under `root` that have been laid out since the last time."""
    texts = [node for node in root.walk() if isinstance(node, Text)]
    due = [text for text in texts if text.seeks_room]
    for holder in dict.fromkeys(_holder(text) for text in due):
        _share(holder)
    largest = {text: _largest(text) for text in texts if text.text_width}
    for text, size in even_out(largest).items():
        text.grow_to(size)
    for text in due:
        text.seeks_room = False


def _largest(text: Text) -> float:
    return _ROOM_FOR.get(text, text.font_size) if text.takes_room else text.font_size


def _share(holder: Node) -> None:
    """All of a holder's texts begin again, since a changed one may need room that another took."""
    texts = [
        node
        for node in holder.walk()
        if isinstance(node, Text) and node.takes_room and _holder(node) is holder
    ]
    marks = {mark.node: mark for mark in _marks(holder, IDENTITY, set(texts))}
    growths = [_growth(text, marks, holder) for text in texts if text in marks]
    growing = growths
    for _ in range(STEPS):
        growing = [each for each in growing if each.step()]
    for each in growths:
        _ROOM_FOR[each.text] = each.size


def _holder(text: Text) -> Node:
    """The nearest ancestor whose box the text lies in, or the content of the list that it is in."""
    node: Node = text
    box = text.usual_ink
    while (parent := node.parent) is not None:
        scrolls = parent.parent is not None and parent.parent.clips and not parent.width
        if scrolls or parent.box.inflate(2, 2).contains(box):
            return parent
        node, box = parent, enclose(parent.matrix(), box)
    return node


def _marks(node: Node, outer: Matrix, growing: set[Text]) -> Iterator[_Mark]:
    """Hidden nodes count, as they may be shown later."""
    for child in node.children:
        if isinstance(child, Text):
            ink = child.usual_ink if child in growing else child.ink
            if ink:
                yield _Mark(child, enclose(outer, ink), outer)
        elif not isinstance(child, _FORMLESS):
            matrix = compose(outer, child.matrix())
            if (
                child.width
                and child.height
                and (child.clips or type(child).paint is not Node.paint)
            ):
                yield _Mark(child, enclose(matrix, child.box), outer)
            if not child.clips:
                yield from _marks(child, matrix, growing)


def _growth(text: Text, marks: dict[Node, _Mark], holder: Node) -> _Growth:
    own = marks[text]
    ink, bounds = own.box, holder.box
    if not holder.width and holder.parent is not None:  # A list is as long as it needs to be.
        bounds = FRect(0, 0, holder.parent.width, _ENDLESS)
    growth = _Growth(text, own, _inside(holder, bounds, ink), text.style.size)
    near = ink.inflate(2 * ink.width + 200, 2 * ink.height + 200)
    for mark in marks.values():
        is_text = isinstance(mark.node, Text)
        if mark is own or not (is_text or near.colliderect(mark.box)):
            continue
        if not is_text and mark.box.inflate(2, 2).contains(ink):
            growth.room = growth.room.clip(_inside(mark.node, mark.box, ink))
        elif is_text or not ink.colliderect(mark.box):
            growth.neighbours.append((mark, _gap(ink, mark.box)))
    return growth


def _inside(node: Node, box: FRect, ink: FRect) -> FRect:
    """The part of a ground that text may cover. Round corners take some of it."""
    corner = 0.16 * min(node.radius, box.height / 2) if isinstance(node, Panel) else 0.0
    room = box.inflate(-2 * (CLEARANCE[0] + corner), -2 * (CLEARANCE[1] + corner))
    room.normalize()
    return room.union(ink).inflate(0.1, 0.1)


def _gap(ink: FRect, other: FRect) -> tuple[float, float]:
    across = max(other.left - ink.right, ink.left - other.right)
    down = max(other.top - ink.bottom, ink.top - other.bottom)
    x, y = CLEARANCE
    if across >= x or down >= y:
        return x, y
    return max(0.0, across - 0.1), max(0.0, down - 0.1)
