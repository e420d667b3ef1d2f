"""Keeps the second half of a double click off whatever has since slid under the pointer."""

import math

from game.client.ui.widgets import Button
from game.scene import Node, Point

_SECONDS = 0.4
_SLACK = 12.0  # In logical units.


class DoubleClicks:
    def __init__(self) -> None:
        self._at: Point = (0, 0)
        self._node: Node | None = None
        self._age = math.inf

    def update(self, dt: float) -> None:
        self._age += dt

    def moved(self, to: Point) -> None:
        if math.dist(to, self._at) > _SLACK:
            self._age = math.inf

    def is_stray(self, at: Point, node: Node | None) -> bool:
        """Note a click on a node, and say whether it is to be ignored."""
        self.moved(at)
        if self._age < _SECONDS and not _is_same(node, self._node):
            return True
        self._at, self._node, self._age = at, node, 0.0
        return False


def _is_same(first: Node | None, second: Node | None) -> bool:
    """A button that has been built again under its name is still that button."""
    if isinstance(first, Button) and isinstance(second, Button) and first.name:
        return first.name == second.name
    return first is second
