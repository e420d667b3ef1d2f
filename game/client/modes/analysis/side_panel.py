"""The column beside the table: whose knowledge is used, the moves, and the tools for the tree."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.client.base import theme
from game.client.modes.analysis import layout
from game.client.modes.analysis.move_list import MoveList
from game.client.ui.names import shortened
from game.client.ui.widgets import Button, glyph, key_cap, label, tool_button
from game.engine.zones import SEAT_NAMES
from game.scene import Panel

if TYPE_CHECKING:
    from game.client.modes.analysis.screen import BoardScreen

_MARGIN, _GAP = 10, 6
_LIST_TOP, _TRANSPORT, _TOOLS = 160, 54, 68


class SidePanel(Panel):
    blocks = True

    def __init__(self, screen: "BoardScreen", top: int) -> None:
        box, app = layout.SIDE, screen.app
        super().__init__(*box.size, theme.SOLID_LACQUER, radius=18, border=theme.GOLD_LINE)
        self.position, self._screen = box.topleft, screen
        self._room = self.width - 2 * _MARGIN
        self._buttons: dict[str, Button] = {}
        self.add(label(app, app.words("analysis.title"), 18, 34, 30, family="serif", width=190))
        back = Button(app, app.words("menu.back"), screen.leave, 130, 48, size=22)
        self._place(back, "back", self.width - _MARGIN - 130, 10).sound = "back"
        self._build_knowledge()
        tools = self.height - _MARGIN - _TOOLS
        transport = tools - _GAP - _TRANSPORT
        rows = FRect(_MARGIN, _LIST_TOP, self._room, transport - _LIST_TOP - 8)
        self.moves = self.add(
            MoveList(app, screen.table.words, screen.board, rows, screen.go_to, top)
        )
        self._build_transport(transport)
        self._build_tools(tools)

    def refresh(self) -> None:
        board, buttons = self._screen.board, self._buttons
        self.moves.refresh()
        for name in ("to start", "step back"):
            buttons[name].enabled = board.current is not None
        for name in ("step on", "to end"):
            buttons[name].enabled = board.can_step_on
        buttons["promote"].enabled = board.can_promote
        buttons["delete"].enabled = board.deletable > 0
        buttons["hold"].selected = board.holds_side

    def _build_knowledge(self) -> None:
        screen, words = self._screen, self._screen.table.words
        app, viewers = screen.app, screen.board.viewers
        self.add(label(app, words("analysis.knowledge"), 18, 81, 19, theme.GOLD, width=280))
        self.add(key_cap(app, "O", self.width - 32, 81)).scale = 0.9
        width = (self._room + _GAP) / len(viewers) - _GAP
        for at, viewer in enumerate(viewers):
            text = words("analysis.all") if viewer is None else shortened(words.seats[viewer], 11)
            button = Button(app, text, partial(screen.use_knowledge, viewer), width, 50, size=20)
            button.text.fit(width - 10)
            button.selected = viewer == screen.board.knowledge
            name = "know all" if viewer is None else f"know {SEAT_NAMES[viewer]}"
            about = "know_all" if viewer is None else "know_seat"
            self._place(button, name, _MARGIN + at * (width + _GAP), 100, about)

    def _build_transport(self, y: float) -> None:
        screen, board = self._screen, self._screen.board
        width = (self._room + _GAP) / 4 - _GAP
        for at, (name, icon, way, step) in enumerate(
            (
                ("to start", "skip", -1, board.step_to_end),
                ("step back", "frame", -1, board.step),
                ("step on", "frame", 1, board.step),
                ("to end", "skip", 1, board.step_to_end),
            )
        ):
            button = Button(screen.app, "", partial(screen.act, step, way), width, _TRANSPORT)
            button.add(glyph(icon, 28, width / 2, _TRANSPORT / 2)).squash = way
            self._place(button, name, _MARGIN + at * (width + _GAP), y)

    def _build_tools(self, y: float) -> None:
        screen = self._screen
        tools: list[tuple[str, str, str, Callable[[], object]]] = [
            ("promote", "star", "=", screen.promote),
            ("delete", "bin", "Del", screen.delete),
            ("hold", "lock", "-", screen.switch_hold),
        ]
        if screen.commands.edit is not None:
            tools.append(("edit", "anvil", "F2", screen.edit))
        width = (self._room + _GAP) / len(tools) - _GAP
        for at, (name, icon, key, action) in enumerate(tools):
            text = screen.app.words(f"analysis.tool.{name}")
            button = tool_button(screen.app, icon, text, action, width, _TOOLS, key)
            self._place(button, name, _MARGIN + at * (width + _GAP), y)

    def _place(self, button: Button, name: str, x: float, y: float, about: str = "") -> Button:
        table, key = self._screen.table, f"analysis.about.{about or name.replace(' ', '_')}"
        button.position, button.name = (x, y), name
        table.controls.explain(button, lambda: [table.words.rich(key)])
        self._buttons[name] = self.add(button)
        return button
