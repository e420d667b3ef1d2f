"""A step's goals, on a sheet of paper under the coach."""

from collections.abc import Sequence

from game.client.base import theme
from game.client.base.words import Rich
from game.client.ui.context import Context
from game.client.ui.widgets import glyph, paragraph
from game.scene import Circle, Node, Panel

_MET = (40, 150, 96)
_MOST_ROW = 96


class Checklist(Node):
    def __init__(self, app: Context, width: float, x: float, y: float) -> None:
        super().__init__(width, x=x, y=y, z=55, name="checklist")
        self._app = app

    def show(self, goals: Sequence[tuple[Rich, bool | None]], judged: bool) -> None:
        """A goal that is not met is crossed only once it has been `judged`."""
        self.clear()
        y = 16.0
        for words, met in goals:
            text = paragraph(self._app, words, 60, y, self.width - 76, 22, theme.INK)
            if text.height > _MOST_ROW:
                text = paragraph(
                    self._app, words, 60, y, self.width - 76, 22, theme.INK, height=_MOST_ROW
                )
            fill = _MET if met else theme.VERMILION if judged else theme.PAPER
            disc = self.add(Circle(14, fill, border=theme.FADED_INK, x=32, y=y + 16))
            if met or judged:
                disc.add(glyph("check" if met else "close", 18, 14, 14, theme.WHITE))
            y += self.add(text).height + 10
        self.height = y + 6 if goals else 0
        if goals:
            self.add(
                Panel(self.width, self.height, theme.PAPER, radius=18, border=theme.GOLD, z=-1)
            )
