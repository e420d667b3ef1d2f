"""The strip over a table that explains what is pointed at, or tells what is happening."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from game.client.base import theme
from game.client.base.legibility import NOTE_SIZE
from game.client.base.words import Rich
from game.client.table.room import Room
from game.client.ui.context import Context
from game.client.ui.widgets import paragraph
from game.scene import Colour, Content, Node, Panel, Text

_GRAZE = 36
_TALLEST = 336
_OTHER_WIDTHS = (540, 496, 448, 380)
_SPACING, _CLOSE_SPACING = 1.36, 1.16
_REMEMBERED_ROWS = 128


class Caption(Node):
    """Explains whatever is pointed at, or else shows the standing message."""

    inert = True

    def __init__(
        self, app: Context, room: Room, x: float, top: float, max_width: float, size: float = 24
    ) -> None:
        super().__init__(x=x, y=top, anchor=(0.5, 0), z=60, name="caption")
        self.top, self.max_width, self._size = top, max_width, size
        self._app, self._room = app, room
        self._strict = False
        self._standing: Sequence[Rich] = ()
        self._seconds_left = math.inf
        self._pointed: Sequence[Rich] = ()
        self.lines: Sequence[Rich] = ()
        self._middle = x
        self._row = lru_cache(_REMEMBERED_ROWS)(self._wrap)
        self.refuge: FRect | None = None
        """Where it would best go, when it would otherwise cover something."""
        self.floor = math.inf
        """It also goes there rather than reach below this, unless it is too long for that too."""

    def update(self, dt: float) -> None:
        self._seconds_left -= dt
        if self._seconds_left < 0:
            self.announce()

    def announce(self, *lines: Rich, seconds: float = math.inf) -> None:
        """News takes the place of what was being explained."""
        self._standing, self._seconds_left = lines, seconds
        if lines:
            self._pointed = ()
        self._refresh()

    def explain(self, *lines: Rich) -> None:
        self._pointed = [line for line in lines if line]
        self._refresh()

    def make_way(self, *, deciding: bool) -> None:
        """Move, if the table has changed under it."""
        self._strict = deciding
        if self.lines and not self._is_clear():
            self._place()

    def _refresh(self) -> None:
        lines = self._pointed or self._standing
        if lines == self.lines:
            return
        self.lines = lines
        self.clear()
        if lines:
            self._place()

    def _is_clear(self) -> bool:
        """News may graze a card's edge, rather than leap about as the cards come and go."""
        box = self.frame_bounds()
        box.height -= 0 if self._pointed or self._strict else _GRAZE
        return self._room.area.contains(box) and self._room.is_free(box, self)

    def _place(self) -> None:
        self._lay_out(self.max_width, self._size)
        is_clear, small = self._is_clear(), min(self._size, 22)
        if is_clear and self.frame_bounds().bottom <= self.floor:
            return
        if self.refuge is not None:
            self._lay_out(self.refuge.width, small, refuge=self.refuge)
            if self.height <= _TALLEST and self._is_clear():
                return
        if is_clear:
            self._lay_out(self.max_width, self._size)
        else:
            widths = sorted({self.max_width, *_OTHER_WIDTHS}, reverse=True)
            least = min(small, NOTE_SIZE / (self.parent.scale if self.parent else 1))
            settings = (small, _SPACING), (least, _CLOSE_SPACING)
            shapes = [(width, size, spacing) for size, spacing in settings for width in widths]
            self._room.fit(
                self, lambda each: self._lay_out(*each), shapes, (self._middle, self.top)
            )

    def _wrap(self, line: Content, at: int, room: float, size: float, spacing: float) -> Text:
        """`at` keeps two equal lines from sharing a node."""
        return paragraph(
            self._app, line, 0, 0, room, size, align="centre", flows=True, spacing=spacing
        )

    def _lay_out(
        self, width: float, size: float, spacing: float = _SPACING, refuge: FRect | None = None
    ) -> None:
        self.clear()
        self.position = (self._middle, self.top) if refuge is None else refuge.midtop
        room = width - 44
        usual = size / self._app.profile.text_scale
        while True:  # Enlarged text gives size back, rather than cover the table.
            rows = [
                self._row(tuple(line), at, room, size, spacing)
                for at, line in enumerate(self.lines)
            ]
            self.height = sum(row.height + 2 for row in rows) + 24
            if self.height <= _TALLEST or size <= usual:
                break
            size = max(usual, size * 0.92)
        self.width, y = max(row.text_width for row in rows) + 44, 13.0
        if refuge is not None:  # It hides all of the panel that is there.
            y += max(0.0, refuge.height - self.height) / 2
            self.width, self.height = width, max(self.height, refuge.height)
        border: Colour = theme.GOLD_LINE if self._pointed else theme.BLUE
        fill = (16, 12, 28, 240 if refuge is None else 255)
        self.add(Panel(self.width, self.height, fill, radius=16, border=border))
        for row in rows:
            row.position = ((self.width - room) / 2, y)
            self.add(row)
            y += row.height + 2
