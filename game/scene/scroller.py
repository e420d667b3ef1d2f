"""A window onto a taller column of nodes."""

from typing import Unpack

from game.scene.geometry import Point
from game.scene.handle import Handle
from game.scene.node import Node, Placement
from game.scene.raster import Colour
from game.scene.shapes import Panel

WHEEL_STEP = 72.0
BAR_WIDTH, BAR_MIN_HEIGHT = 6.0, 32.0
TRACK_WIDTH = 16.0  # Easier to catch than the bar that is drawn in it.
REVEAL_MARGIN = 12.0  # Room for the focus ring.
OVERHANG = 48.0  # A row may draw this far outside its box without being culled too early.


def _span(row: Node) -> tuple[float, float]:
    height = row.height * row.scale
    top = row.y - row.anchor[1] * height
    return top, top + height


class _Rows(Node):
    def __init__(self, window: Node) -> None:
        super().__init__()
        self._window = window

    def shown_children(self) -> list[Node]:
        first, last = -self.y - OVERHANG, -self.y + self._window.height + OVERHANG
        # A group with no height of its own could reach anywhere.
        return [
            row
            for row in super().shown_children()
            if not row.height or ((span := _span(row))[0] < last and span[1] > first)
        ]


class _Track(Handle):
    def __init__(self, scroller: "Scroller", bar: Node) -> None:
        super().__init__(TRACK_WIDTH, scroller.height, x=scroller.width - TRACK_WIDTH, z=1)
        self._scroller, self._bar = scroller, self.add(bar)
        self.name, self.visible, bar.x = "scroll bar", False, TRACK_WIDTH - BAR_WIDTH

    def drag_to(self, point: Point) -> None:
        share = (point[1] - self._bar.height / 2) / max(1.0, self.height - self._bar.height)
        self._scroller.scroll_to(share * self._scroller.max_offset)


class Scroller(Node):
    """Add rows to `content`. Their boxes decide how far it scrolls and which rows are drawn."""

    clips = True

    def __init__(
        self,
        width: float,
        height: float,
        *,
        bar: Colour = (255, 255, 255, 110),
        **place: Unpack[Placement],
    ) -> None:
        super().__init__(width, height, **place)
        self.content: Node = self.add(_Rows(self))
        self._bar = Panel(BAR_WIDTH, 0, bar, radius=BAR_WIDTH / 2)
        self._track = self.add(_Track(self, self._bar))
        self.on_wheel = lambda notches: self.scroll_by(-notches * WHEEL_STEP)

    @property
    def max_offset(self) -> float:
        bottom = max((_span(row)[1] for row in self.content.children if row.visible), default=0)
        return max(0.0, bottom - self.height)

    @property
    def offset(self) -> float:
        """How much of the content is above the window. It can be tweened."""
        return -self.content.y

    @offset.setter
    def offset(self, offset: float) -> None:
        self.scroll_to(offset)

    def scroll_to(self, offset: float) -> None:
        """Scroll as near to `offset` as the content allows: `math.inf` is the end."""
        limit = self.max_offset
        self.content.y = -min(limit, max(0.0, offset))
        bar = self._bar
        self._track.visible = limit > 0
        if limit > 0:
            self._track.height = self.height
            bar.height = max(BAR_MIN_HEIGHT, self.height**2 / (self.height + limit))
            bar.y = (self.height - bar.height) * self.offset / limit

    def scroll_by(self, distance: float) -> None:
        self.scroll_to(self.offset + distance)

    def reveal(self, descendant: Node) -> None:
        box = descendant.bounds()
        top = self.content.from_world(box.topleft)[1] - REVEAL_MARGIN
        bottom = self.content.from_world(box.bottomright)[1] + REVEAL_MARGIN
        self.scroll_to(min(top, max(self.offset, bottom - self.height)))

    def update(self, dt: float) -> None:
        self.scroll_by(0)  # Rows may have come or gone.
