"""Frames around the controls that make a move. They have no arrow, so they hide no number."""

from collections.abc import Callable

from pygame import FRect

from game.client.base import theme
from game.scene import Node, Panel

_MARGIN = 14


class MoveFrames(Node):
    inert = True

    def __init__(self, controls: Callable[[], list[Node]]) -> None:
        """The controls are asked for every frame, since cards move."""
        super().__init__(z=52, name="move frames")
        self._controls = controls
        self.framed: list[FRect] = []

    def update(self, dt: float) -> None:
        shown = (node for node in self._controls() if node.shown)
        boxes = [node.frame_bounds().inflate(_MARGIN, _MARGIN) for node in shown]
        if boxes == self.framed:
            return
        self.framed = boxes
        self.clear()
        for box in boxes:
            frame = Panel(round(box.w), round(box.h), radius=18, border=theme.JADE, border_width=6)
            self.add(frame).position = box.topleft
