"""Lights the parts of the table that a step needs, and shades the rest."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect

from game.client.base import theme
from game.client.play.lessons.arrow import Arrow, arrow_at
from game.client.ui.widgets import glyph
from game.scene import Node, Panel, Veil

Boxes = Callable[[], tuple[list[FRect], list[FRect]]]
"""What is pointed at, and what else stays lit. Asked every frame, since cards move."""
Obstacles = Callable[[], tuple[Sequence[FRect], Sequence[FRect]]]
"""What the arrow must not rest on: the things that are needed, and the sheets over them."""

_MARGIN = 12
_FADE_SECONDS = 0.2
_ARROW_SIZE = 48
_AIM_SECONDS = 0.25


class Spotlight(Node):
    """It takes no input: whatever is shaded can still be pointed at and read about."""

    inert = True

    def __init__(self, boxes: Boxes, obstacles: Obstacles, *, shades: bool = True) -> None:
        super().__init__(z=52, alpha=0, name="spotlight")
        self._boxes, self._obstacles = boxes, obstacles
        self.veil = self.add(Veil((6, 4, 16, 150), visible=shades))
        self._frames = self.add(Node())
        self._pointer = self.add(glyph("pointer", _ARROW_SIZE, 0, 0, theme.BRIGHT_GOLD))
        self.framed: list[FRect] = []
        self.aims = True
        """The first box that is pointed at has the arrow, if there is room for one."""
        self.arrow: Arrow | None = None
        self._age = self._aimed_at = 0.0

    def update(self, dt: float) -> None:
        self._age += dt
        pointed, lit = self._boxes()
        change = dt / _FADE_SECONDS * (1 if pointed else -1)
        self.alpha = min(1.0, max(0.0, self.alpha + change))
        if not pointed:
            return
        framed = [box.inflate(_MARGIN, _MARGIN) for box in pointed]
        self.veil.holes = framed + [box.inflate(_MARGIN, _MARGIN) for box in lit]
        if framed != self.framed or self._age - self._aimed_at > _AIM_SECONDS:
            self._aimed_at = self._age
            self.arrow = arrow_at(framed[0], *self._obstacles()) if self.aims else None
        if framed != self.framed:
            self.framed = framed
            self._frames.clear()
            for box in framed:
                size = round(box.width), round(box.height)
                frame = Panel(*size, radius=16, border=theme.BRIGHT_GOLD, border_width=4)
                self._frames.add(frame).position = box.topleft
        pointer, arrow = self._pointer, self.arrow
        pointer.visible = arrow is not None
        if arrow is not None:
            pointer.position = arrow.centre(math.sin(self._age * 5))
            pointer.rotation, pointer.scale = arrow.rotation, arrow.size / _ARROW_SIZE
