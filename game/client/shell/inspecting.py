"""Tells someone without a mouse how to look closely at the card that they are on."""

from typing import TYPE_CHECKING

from game.client.base import theme
from game.client.ui.key_caps import KeyCap
from game.client.ui.widgets import glyph
from game.scene import WIDTH, Panel

if TYPE_CHECKING:
    from game.client.shell.app import App


class InspectHint(Panel):
    inert = True

    def __init__(self, app: "App") -> None:
        super().__init__(0, 36, theme.SOLID_LACQUER, radius=18, border=theme.WHITE, visible=False)
        self._app, self.z, self.anchor, self.name = app, 800, (1, 0.5), "inspect hint"
        self.add(glyph("eye", 24, 24, 18))
        self._cap = self.add(KeyCap(app, "I", 42, 18))
        self._cap.anchor = (0, 0.5)

    def follow(self) -> None:
        focus = self._app.stage.focus
        node = focus.focused if focus.using_keys else None
        self.visible = node is not None and node.on_right_click is not None
        if node is not None and self.visible:
            self._cap.update(0)
            box, self.width = node.bounds(), self._cap.width + 50
            self.position = (min(WIDTH, box.right + 24), max(18, box.top - 8))
