"""Lights the parts of the table that a step needs, and shades the rest."""

import math
from collections.abc import Callable

from pygame import FRect

from game.client.base import theme
from game.client.table.table import NOTES
from game.client.ui.widgets import glyph
from game.scene import HEIGHT, Node, Panel, Veil

Boxes = Callable[[], tuple[list[FRect], list[FRect]]]
"""What is pointed at, and what else stays lit. Asked every frame, since cards move."""

_MARGIN = 12
_FADE_SECONDS = 0.2
_TOP_ROW = 200
_GAP = 30


class Spotlight(Node):
    """It takes no input: whatever is shaded can still be pointed at and read about."""

    inert = True

    def __init__(self, boxes: Boxes, inset: FRect | None = None) -> None:
        """On a screen that is `inset` nothing is shaded, and the arrow has room below it."""
        super().__init__(z=52, alpha=0, name="spotlight")
        self._boxes, self._inset = boxes, inset
        self.veil = self.add(Veil((6, 4, 16, 150), visible=inset is None))
        self._frames = self.add(Node())
        self._pointer = self.add(glyph("pointer", 48, 0, 0, theme.BRIGHT_GOLD))
        self.framed: list[FRect] = []
        self._age = 0.0

    def update(self, dt: float) -> None:
        self._age += dt
        pointed, lit = self._boxes()
        change = dt / _FADE_SECONDS * (1 if pointed else -1)
        self.alpha = min(1.0, max(0.0, self.alpha + change))
        if not pointed:
            return
        framed = [box.inflate(_MARGIN, _MARGIN) for box in pointed]
        self.veil.holes = framed + [box.inflate(_MARGIN, _MARGIN) for box in lit]
        if framed != self.framed:
            self.framed = framed
            self._frames.clear()
            for box in framed:
                size = round(box.width), round(box.height)
                frame = Panel(*size, radius=16, border=theme.BRIGHT_GOLD, border_width=4)
                self._frames.add(frame).position = box.topleft
        # The arrow stays off whatever lit thing the target is a part of, such as its card.
        first = framed[0].unionall([box for box in lit if box.contains(pointed[0])])
        self._aim(framed[0].centerx, first, _GAP + 6 * math.sin(self._age * 5))

    def _aim(self, x: float, box: FRect, gap: float) -> None:
        """From above, unless the edge of the screen or the coach is in the way."""
        coach, pointer = NOTES.inflate(20, 20), self._pointer
        if self._inset is not None:
            below = self._inset.bottom - box.bottom < _TOP_ROW / 2
            pointer.rotation, pointer.y = (180, box.bottom + gap) if below else (0, box.top - gap)
            pointer.x = x
        elif box.top > _TOP_ROW and not coach.collidepoint(x, box.top - _GAP):
            pointer.rotation, pointer.position = 0, (x, box.top - gap)
        elif box.bottom < HEIGHT / 2 and not coach.collidepoint(x, box.bottom + _GAP):
            pointer.rotation, pointer.position = 180, (x, box.bottom + gap)
        else:
            pointer.rotation, pointer.position = 90, (box.right + gap, box.centery)
