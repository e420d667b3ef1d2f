"""The number of the turn, over its three phases."""

from collections.abc import Iterator

from pygame import FRect

from game.client.base import theme
from game.client.base.words import Words
from game.client.ui.context import Context
from game.client.ui.readout import Readout
from game.client.ui.widgets import label
from game.scene import Circle, Node


class TurnDial(Readout):
    def __init__(self, app: Context, words: Words, x: float, y: float) -> None:
        super().__init__(app, words, FRect(x - 130, y, 260, 162))
        self.turn, self.phase = 1, "setup"

    def values(self) -> tuple[object, ...]:
        return self.turn, self.phase

    def draw(self) -> Iterator[Node]:
        app = self.app
        yield Circle(58, theme.SOLID_LACQUER, border=theme.GOLD, border_width=3, x=130, y=60)
        yield label(
            app, self.words("table.turn"), 130, 30, 19, theme.GOLD, align="centre", width=80
        )
        yield label(app, str(self.turn), 130, 72, 54, family="serif", align="centre", width=96)
        for at, phase in enumerate(("start", "main", "end")):
            now = phase == self.phase
            yield label(
                app,
                self.words(f"table.phase.{phase}"),
                46 + at * 84,
                142,
                22,
                theme.BRIGHT_GOLD if now else theme.MUTED,
                family="bold" if now else "sans",
                align="centre",
                width=80,
                outline=True,
            )
