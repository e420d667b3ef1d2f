"""What the screens for hosting and for joining have in common."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.client.base import theme
from game.client.ui.screen import Host, Screen
from game.client.ui.switches import Switch
from game.client.ui.text_field import TextField
from game.client.ui.widgets import Button, label, lacquer, paragraph
from game.scene import WIDTH, Node
from game.storage.network_games import NAME_LENGTH, stored_network_games

PANEL = (904, 790)
ROW_X, ROW_WIDTH = 380, 496


class LobbyScreen(Screen):
    """It says for itself why a link could not be made."""

    scenery = "dim"

    def __init__(self, app: Host, back: Callable[[], object] | None) -> None:
        super().__init__(app, back)
        self._stored = stored_network_games(app.files)
        self.player, self.terms = self._stored.value.player, self._stored.value.terms

    def back(self) -> None:
        self.app.end_sitting()
        super().back()

    def remember(self, **more: Any) -> None:
        stored = self._stored
        stored.value = replace(stored.value, player=self.player, terms=self.terms, **more)
        stored.save()

    def change_terms(self, focus: str, **changes: Any) -> None:
        self.terms = replace(self.terms, **changes)
        self.refresh(focus)

    def rename(self, name: str) -> None:
        self.player = name.strip()[:NAME_LENGTH]

    def refresh(self, focus: str) -> None:
        self.rebuild()
        self.app.stage.focus.set(self.find(focus))

    def add_panels(self, heading: str, note: str) -> tuple[Node, Node]:
        app = self.app
        self.add_heading(app.words(heading))
        self.add(paragraph(app, app.words(note), 48, 944, 1380, 23, theme.MUTED, height=100))
        return self.add(lacquer(*PANEL, 40, 128)), self.add(lacquer(*PANEL, 976, 128))

    def add_row(self, panel: Node, y: float, name: str, control: Node) -> None:
        """`name` is the control's, and its label's key under `network.row`."""
        panel.add(label(self.app, self.app.words(f"network.row.{name}"), 30, y + 29, 27, width=336))
        control.position, control.name = (ROW_X, y), name
        panel.add(control)

    def add_field(
        self,
        panel: Node,
        y: float,
        name: str,
        text: str,
        limit: int,
        hint: str,
        change: Callable[[str], object],
    ) -> None:
        field = TextField(self.app, ROW_WIDTH, hint, change)
        field.text, field.limit = text, limit
        self.add_row(panel, y, name, field)

    def add_forecast_switch(self, panel: Node, y: float) -> None:
        app = self.app
        switch = Switch(
            app, self.terms.forecast, lambda on: self.change_terms("forecast", forecast=on)
        )
        self.add_row(panel, y, "forecast", switch)
        note = app.words("network.forecast_note")
        panel.add(paragraph(app, note, 616, y + 2, 266, 21, theme.MUTED, height=60))

    def add_main_button(self, name: str, action: Callable[[], object], *, is_on: bool) -> Button:
        """It stops what it has started, while that `is_on`."""
        text = self.app.words("network.stop" if is_on else f"network.{name}")
        button = Button(
            self.app, text, action, 400, 96, look="plain" if is_on else "primary", size=34
        )
        button.position, button.name = (WIDTH - 440, 940), name
        return self.add(button)
