"""A screen that lists matches a page at a time, each with a few tools beside it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.client.base import theme
from game.client.games.sakura.portraits import waiting
from game.client.play.hints.advice_text import percent
from game.client.ui import cast
from game.client.ui.dialogs import ask_first
from game.client.ui.entrances import enter
from game.client.ui.ornaments import empty_state
from game.client.ui.screen import Host, Screen
from game.client.ui.widgets import Button, glyph, label, lacquer, tool_button
from game.scene import Node, Pages, Panel

ROWS = 6
ROW_PITCH = 128
_ROW_HEIGHT, _TOOL_WIDTH, _GAP = 116, 92, 8
_DELETING = ("saves.delete_warning", "saves.keep", "saves.tool.delete")


class Entry(NamedTuple):
    id: str
    saved_at: float
    paint: Callable[[Node], None]
    open: Callable[[], object]
    delete: Callable[[], object]
    send: Callable[[], object] | None = None
    sound: bool = True
    """False for a file that is known not to open."""
    review: Callable[[], object] | None = None
    warning: tuple[str, str, str] | None = None
    """If deleting it costs more than the file: the keys of a question, of no and of yes."""
    accuracy: float | None = None
    """Of a game that has been reviewed."""


class ListScreen(Screen):
    """On a page, the rows are named `open 0` and so on, and their tools `send 0` and `delete 0`."""

    scenery = "dim"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.page = 0
        self._pages = 1

    def on_key(self, event: pygame.Event) -> bool:
        focused = self.app.stage.focus.focused
        if event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            self._turn(1 if event.key == pygame.K_PAGEDOWN else -1)
        elif event.key == pygame.K_DELETE and focused is not None:
            if isinstance(tool := self.find(f"delete {focused.name[-1:]}"), Button):
                tool.press()
        else:
            return super().on_key(event)
        return True

    def add_list(
        self, entries: Sequence[Entry], x: float, y: float, width: float, empty: str
    ) -> None:
        """`empty` is the key of what to say when there is nothing to list."""
        app, words = self.app, self.app.words
        self._pages = max(1, -(-len(entries) // ROWS))
        self.page = min(self.page, self._pages - 1)
        height = ROWS * ROW_PITCH - ROW_PITCH + _ROW_HEIGHT
        if not entries:
            panel = self.add(lacquer(width, height, x, y))
            title = words("saves.empty_title")
            panel.add(
                empty_state(app, waiting(cast.ARCHIVIST), title, words.rich(empty), width, 90)
            )
            return
        rows = self.add(Pages(width, height, self._turn, x=x, y=y))
        for at, entry in enumerate(entries[self.page * ROWS :][:ROWS]):
            self._add_row(rows.add(Node(width, y=at * ROW_PITCH)), at, entry)
        enter(app, rows.children)
        for at in range(len(rows.children), ROWS):
            slot = Panel(width, _ROW_HEIGHT, (20, 15, 32, 150), radius=14, y=at * ROW_PITCH)
            rows.add(slot).add(glyph("petal-outline", 44, width / 2, _ROW_HEIGHT / 2, theme.INDIGO))
        if self._pages > 1:
            self._add_pager(x + width / 2, y + height + 46)
        app.stage.focus.set(self.find("open 0"))

    def _add_row(self, row: Node, at: int, entry: Entry) -> None:
        app = self.app
        offered = [("review", "hint", entry.review), ("send", "folder", entry.send)]
        tools = [(name, icon, action) for name, icon, action in offered if action]
        tools.append(("delete", "bin", partial(self._ask_to_delete, entry)))
        width = row.width - len(tools) * (_TOOL_WIDTH + _GAP)
        entry.paint(row.add(Button(app, "", entry.open, width, _ROW_HEIGHT, name=f"open {at}")))
        for index, (name, icon, action) in enumerate(tools):
            tool = tool_button(app, icon, app.words(f"saves.tool.{name}"), action, _TOOL_WIDTH, 80)
            tool.position = (width + _GAP + index * (_TOOL_WIDTH + _GAP), 18)
            row.add(tool).name = f"{name} {at}"
            if name == "review" and entry.accuracy is not None:
                text, ink = percent(entry.accuracy), theme.NIGHT
                pill = row.add(Panel(64, 24, theme.JADE, radius=12, x=tool.x + 14, y=93))
                pill.add(label(app, text, 32, 12, 18, ink, family="bold", align="centre", width=58))

    def _add_pager(self, middle: float, y: float) -> None:
        app = self.app
        text = f"{self.page + 1} / {self._pages}"
        self.add(label(app, text, middle, y, 26, align="centre", outline=True))
        for name, way in (("newer", -1), ("older", 1)):
            turn = partial(self._turn, way)
            button = Button(app, app.words(f"saves.{name}"), turn, 180, 56, size=23, name=name)
            button.position = (middle - 90 + way * 180, y - 28)
            button.enabled = 0 <= self.page + way < self._pages
            self.add(button)

    def _turn(self, way: int) -> None:
        if way and 0 <= self.page + way < self._pages:
            focus = self.app.stage.focus
            name = focus.focused.name if focus.focused else "open 0"
            self.page += way
            self.rebuild()
            focus.set(self.find(name) or self.find("open 0"))

    def _ask_to_delete(self, entry: Entry) -> None:
        def delete() -> None:
            entry.delete()
            self.rebuild()

        app, words = self.app, self.app.words
        question, no, yes = map(words, entry.warning or _DELETING)
        asks = app.profile.confirm_deleting or entry.warning is not None
        ask_first(app, asks, question, no, yes, delete)
