"""Controls that hold a value: a switch, and a slider."""

from collections.abc import Callable

import pygame

from game.client.base import theme
from game.client.ui.context import Context
from game.client.ui.widgets import Button, label
from game.scene import Circle, Handle, Panel, Point

_KNOB = 16


class Switch(Button):
    """Says On or Off in words, since its colour alone would not do."""

    sound = "toggle"

    def __init__(self, app: Context, on: bool, change: Callable[[bool], object]) -> None:
        super().__init__(app, "", lambda: change(not on), 220, 60, look="quiet")
        self.on = self.selected = on
        track = self.add(
            Panel(72, 36, theme.VERMILION if on else theme.UNLIT, radius=18, x=14, y=12)
        )
        track.add(Circle(14, theme.PAPER, x=54 if on else 18, y=18))
        text = app.words("settings.on" if on else "settings.off")
        self.add(label(app, text, 150, 30, 26, family="bold", align="centre", width=110))


class Slider(Handle):
    """Dragged, clicked, or moved a step by the left and right keys. It shows a percentage."""

    focusable = True

    def __init__(
        self,
        app: Context,
        width: float,
        values: range,
        value: int,
        change: Callable[[int], object],
    ) -> None:
        super().__init__(width, 60)
        self._app, self._values, self._change = app, values, change
        self._left, self._length = _KNOB + 10, width - 2 * _KNOB - 130
        self.add(Panel(self._length, 10, theme.UNLIT, radius=5, x=self._left, y=25))
        self._filled = self.add(Panel(0, 10, theme.GOLD, radius=5, x=self._left, y=25))
        self._knob = self.add(Circle(_KNOB, theme.PAPER, border=theme.GOLD, y=30))
        self._number = self.add(
            label(app, "", width - 12, 30, 26, family="bold", align="right", width=92)
        )
        self._show(value)

    def drag_to(self, point: Point) -> None:
        self._move_to(round((point[0] - self._left) / self._length * (len(self._values) - 1)))

    def on_key(self, event: pygame.Event) -> bool:
        step = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}.get(event.key)
        if step is not None:
            self._move_to(round((self.value - self._values.start) / self._values.step) + step)
        return step is not None

    def _move_to(self, index: int) -> None:
        value = self._values[min(len(self._values) - 1, max(0, index))]
        if value != self.value:
            self._show(value)
            self._change(value)
            self._app.sounds.play("tick")

    def _show(self, value: int) -> None:
        self.value = value
        share = (value - self._values[0]) / (self._values[-1] - self._values[0])
        self._filled.width = self._length * share
        self._knob.x = self._left + self._filled.width
        self._number.content = f"{value}%"
