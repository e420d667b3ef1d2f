"""The small picture of the key or pad button that does the same as a control."""

import math
from collections.abc import Callable

from game.client.base import theme
from game.client.base.prompts import Legend
from game.client.ui.context import Context
from game.scene import CENTRE, Node, Panel, Text, TextStyle

_HEIGHT = 26.0
_LARGEST = 1.2


def cap_face(app: Context, legend: Legend) -> Panel:
    """A key is square and gold. A pad's button is round, and has its own colour."""
    on_pad = legend.device == "pad"
    ink = legend.colour or (theme.PAPER if on_pad else theme.BRIGHT_GOLD)
    text = Text(app.fonts, legend.text, TextStyle(17, ink, "bold"), anchor=CENTRE)
    width = _HEIGHT if len(legend.text) == 1 else max(_HEIGHT, text.width + 12)
    fill, border = (theme.NIGHT, ink) if on_pad else (theme.SHADE, theme.FAINT_LINE)
    face = Panel(width, _HEIGHT, fill, radius=_HEIGHT / 2 if on_pad else 6, border=border)
    face.add(text).position = (width / 2, _HEIGHT / 2)
    return face


class KeyCap(Node):
    """Follows the device in use and the bindings. With nothing to press, it has no width."""

    def __init__(self, app: Context, key: str, x: float, y: float, room: float = math.inf) -> None:
        super().__init__(0, _HEIGHT, x=x, y=y, anchor=CENTRE)
        self._app, self.key, self._room = app, key, room
        self.on_change: Callable[[], object] = lambda: None
        self.legend: Legend | None = None
        self._edition = -1
        self.update(0)

    def update(self, dt: float) -> None:
        devices = self._app.devices
        if self._edition == devices.edition:
            return
        self._edition = devices.edition
        if (legend := devices.legend(self.key)) != self.legend:
            self.legend = legend
            self.clear()
            self.width = 0
            if legend is not None:
                face = self.add(cap_face(self._app, legend))
                face.scale = min(self._app.profile.text_scale, _LARGEST, self._room / face.width)
                face.anchor, face.y = (0, 0.5), _HEIGHT / 2
                self.width = face.width * face.scale
            self.on_change()
