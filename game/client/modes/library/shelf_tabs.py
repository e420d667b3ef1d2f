"""The library's tabs: a grid of the goddesses, and beside it the other sets of cards."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from game.client.base import theme
from game.client.ui.context import Context
from game.client.ui.widgets import Button, label
from game.scene import Node, Panel, Text, TextStyle

_LEFT, _TOP, _SPAN = 40, 106, 1845
_ROWS, _HEIGHT, _GAP = 2, 66, 5
_SET_PITCH, _DIVIDE = 176, 18
_WIDE = 160
"""A tab at least so wide has its title beside its badge, and a narrower one under it."""


class Shelf(NamedTuple):
    name: str
    title: str
    badge: Callable[[float, float, float], Node]
    """Draws it, given a radius and a centre."""


class ShelfTabs(Node):
    def __init__(
        self,
        app: Context,
        goddesses: Sequence[Shelf],
        sets: Sequence[Shelf],
        show: Callable[[str], object],
    ) -> None:
        super().__init__(x=_LEFT, y=_TOP, name="shelves")
        self._app, self._show = app, show
        self._tabs: dict[str, Button] = {}
        room = _SET_PITCH * ceil(len(sets) / _ROWS)
        self._lay(goddesses, 0, _SPAN - room - _DIVIDE, 25)
        x = _SPAN - room - (_DIVIDE + _GAP) / 2 - 1
        self.add(Panel(2, _ROWS * (_HEIGHT + _GAP) - _GAP - 12, theme.GOLD_LINE, x=x, y=6))
        self._lay(sets, _SPAN - room, room, 19)

    def select(self, shelf: str) -> None:
        for name, tab in self._tabs.items():
            tab.selected = name == shelf

    def _lay(self, shelves: Sequence[Shelf], left: float, span: float, size: float) -> None:
        app, across = self._app, ceil(len(shelves) / _ROWS)
        pitch = span / across
        for at, shelf in enumerate(shelves):
            row, column = divmod(at, across)
            width = pitch - _GAP
            tab = Button(app, "", partial(self._show, shelf.name), width, _HEIGHT, name=shelf.name)
            tab.position = (left + column * pitch, row * (_HEIGHT + _GAP))
            if width >= _WIDE:
                tab.add(shelf.badge(23, 33, _HEIGHT / 2))
                style = TextStyle(size, theme.PAPER, "bold", spacing=1.1)
                title = Text(
                    app.fonts, shelf.title, style, width=width - 70, height=56, min_size=15
                )
                tab.add(title).position = (65, 5)
            else:
                x, room = width / 2, width - 6
                tab.add(shelf.badge(17, x, 22))
                tab.add(
                    label(app, shelf.title, x, 51, 19, family="bold", align="centre", width=room)
                )
            self._tabs[shelf.name] = self.add(tab)
