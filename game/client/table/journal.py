"""The log of a match, as the seat at the screen may know it."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

import pygame

from game.client.base import theme
from game.client.base.words import Rich
from game.client.table.table import Table
from game.client.ui.context import Context
from game.client.ui.screen import Dialog, DialogHost, scroll_keys
from game.client.ui.widgets import label, lacquer, paragraph
from game.engine.events import Event, TurnBegan
from game.scene import Node, Panel, Scroller, Text

_MOST_ROWS = 8


class Line(NamedTuple):
    words: Rich
    heading: bool


class Journal:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.lines: list[Line] = []
        self._describe = table.narrator()

    def reset(self, events: Iterable[Event]) -> None:
        self.lines, self._describe = [], self.table.narrator()
        for event in events:
            self.add(event)

    def add(self, event: Event) -> None:
        if words := self._describe(event):
            self.lines.append(Line(words, isinstance(event, TurnBegan)))


def _row(app: Context, line: Line, x: float, width: float, size: float, links: bool) -> Text:
    colour = theme.GOLD if line.heading else theme.PAPER
    return paragraph(app, line.words, x, 0, width, size, colour, links=links, flows=True)


class Ticker(Node):
    """As many of the latest lines as fit. Each is laid out once, and then only moves up."""

    def __init__(self, app: Context, journal: Journal, on_click: Callable[[], None]) -> None:
        box = journal.table.log_box
        super().__init__(box.width, box.height, x=box.x, y=box.y, name="log")
        self._app, self._journal = app, journal
        self._latest: list[Line] = []
        self._rows: list[tuple[Line, Text]] = []
        self.on_click = on_click
        self.add(lacquer(self.width, self.height))
        title = app.words("table.log")
        self.add(label(app, title, 20, 26, 21, theme.GOLD, family="bold", width=200))

    def update(self, dt: float) -> None:
        latest = self._journal.lines[-_MOST_ROWS:]
        if latest != self._latest:
            self._latest = latest
            self._app.stage.soon(self._lay_out)

    def _lay_out(self) -> None:
        known = {id(line): row for line, row in self._rows}
        self._rows, room = [], self.height - 58
        for line in reversed(self._latest):
            row = known.get(id(line)) or _row(self._app, line, 20, self.width - 36, 20, links=False)
            if (room := room - row.height - 2) < 0:
                break
            known.pop(id(line), None)
            self._rows.append((line, self.add(row)))
        for row in known.values():
            row.remove()
        y = 46.0
        for age, (_, row) in reversed(list(enumerate(self._rows))):
            row.y, row.alpha = y, 1.0 if age < 2 else 0.7
            y += row.height + 2


def journal_dialog(app: DialogHost, journal: Journal) -> Dialog:
    dialog = Dialog(app, 1100, 960, app.words("table.log"))
    dialog.add_close_button()
    scroller = dialog.panel.add(Scroller(1030, 830, x=44, y=104))
    if not journal.lines:
        note = app.words("table.log_empty")
        dialog.panel.add(label(app, note, 550, 480, 28, theme.MUTED, align="centre", width=1000))
    y = 0.0
    for line in journal.lines:
        if line.heading and y:
            scroller.content.add(Panel(1000, 2, theme.FAINT_LINE, y=y + 8))
            y += 18
        row = scroller.content.add(_row(app, line, 0 if line.heading else 24, 970, 25, links=True))
        row.y = y
        y += row.height + 4
    scroller.scroll_to(math.inf)
    scroll_keys(dialog, scroller)
    dialog.keys[pygame.K_l] = dialog.close
    return dialog
