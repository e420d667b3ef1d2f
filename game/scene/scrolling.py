"""Moving a list with the wheel, with a touchpad, or by dragging it."""

from collections.abc import Callable
from typing import Unpack

from pygame import Event

from game.scene.geometry import Point
from game.scene.node import Node, Placement
from game.scene.scroller import Scroller

_SLACK = 28.0  # A click may slip this far and still be a click.
_PAGE_PULL = 90.0
_PAGE_SECONDS = 0.4  # One stroke of a touchpad makes many steps, which are not as many pages.


class Pages(Node):
    """A list that shows a page at a time. `turn` is given 1 for the next page, or -1."""

    def __init__(
        self, width: float, height: float, turn: Callable[[int], object], **place: Unpack[Placement]
    ) -> None:
        super().__init__(width, height, **place)
        self.turn = turn
        self.on_wheel = lambda notches: turn(1 if notches < 0 else -1)


class Wheel:
    def __init__(self) -> None:
        self._rest = 0.0

    def update(self, dt: float) -> None:
        self._rest -= dt

    def turn(self, node: Node, event: Event) -> None:
        """SDL adds a touchpad's fractions up to whole steps, and pygame drops the events between.

        So `y` is all of the movement, and `precise_y` only its last fraction.
        """
        if not event.y or node.on_wheel is None:
            return
        if isinstance(node, Pages) and getattr(event, "precise_y", event.y) != event.y:
            if self._rest > 0:
                return
            self._rest = _PAGE_SECONDS
        node.on_wheel(event.y)


class ListDrag:
    """A press on a list. It is still a click until the pointer has gone far enough up or down."""

    def __init__(self, node: Scroller | Pages, at: Point) -> None:
        self.node = node
        self._start = node.from_world(at)[1]
        self._offset = node.offset if isinstance(node, Scroller) else 0.0
        self._begun = self._turned = False

    def move(self, to: Point) -> bool:
        """Follow the pointer, and say whether the press has become a drag."""
        node = self.node
        pulled = self._start - node.from_world(to)[1]
        can_move = isinstance(node, Pages) or node.max_offset > 0
        self._begun |= can_move and abs(pulled) > _SLACK
        if self._begun and isinstance(node, Scroller):
            node.scroll_to(self._offset + pulled)
        elif isinstance(node, Pages) and abs(pulled) > _PAGE_PULL and not self._turned:
            self._turned = True
            node.turn(1 if pulled > 0 else -1)
        return self._begun
