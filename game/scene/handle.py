"""A node that is worked by holding it: a slider, or the bar of a list."""

from game.scene.geometry import Point
from game.scene.node import Node


class Handle(Node):
    blocks = True

    def drag_to(self, point: Point) -> None:
        """Called from the press until the release, with the pointer in the node's coordinates."""
        raise NotImplementedError
