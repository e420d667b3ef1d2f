"""The graph of winning chances by turn."""

from collections.abc import Sequence
from itertools import pairwise

import pygame

from game.client.base import theme
from game.client.play.hints.advice_text import percent
from game.client.ui.context import Context
from game.client.ui.widgets import label
from game.scene import Circle, Curve, Matrix, Node, Painter, Panel, Point, raster

_MOST_LABELS = 26


def numeral(app: Context, number: int, x: float, y: float, radius: float = 19) -> Circle:
    """The mark that a mistake has both on the graph and on its card."""
    disc = Circle(radius, theme.VERMILION, border=theme.BRIGHT_GOLD, x=x, y=y)
    size = radius * 1.25
    disc.add(
        label(app, str(number), radius, radius, size, theme.WHITE, family="bold", align="centre")
    )
    return disc


class _Shading(Node):
    """Green between the line and even chances where it is above them, and red where below."""

    def __init__(self, width: float, height: float, points: Sequence[Point]) -> None:
        super().__init__(width, height)
        self._points = tuple(points)

    def paint(self, painter: Painter, matrix: Matrix, alpha: float) -> None:
        painter.picture(self, matrix, alpha, ("chances", self._points), self._render)

    def _render(self, scale: float) -> pygame.Surface:
        surface, even = raster.blank(raster.pixels(self.width, self.height, scale)), self.height / 2
        outline = [(0, even), *self._points, (self.width, even)]
        width, half = surface.get_width(), round(even * scale)
        for top, colour in ((0, theme.JADE), (half, theme.VERMILION)):
            surface.set_clip((0, top, width, half))
            shade = raster.premultiply(colour, 0.3)
            pygame.draw.polygon(surface, shade, [(x * scale, y * scale) for x, y in outline])
        surface.set_clip(None)
        return surface


class Chart(Node):
    def __init__(
        self,
        app: Context,
        width: float,
        height: float,
        chances: Sequence[tuple[int, float]],
        ending: float,
        marked: Sequence[int],
    ) -> None:
        """`ending` is 1 for a game won. `marked` holds the turn of each mistake."""
        super().__init__(width, height, name="chart")
        shares = [*(share for _, share in chances), ending]
        pitch = width / len(chances)
        points = [(at * pitch, height * (1 - share)) for at, share in enumerate(shares)]
        for share in (0, 0.25, 0.5, 0.75, 1):
            y, even = height * (1 - share), share == 0.5
            self.add(Panel(width, 2, theme.GOLD_LINE if even else (217, 180, 106, 30), y=y - 1))
            self.add(label(app, percent(share), -18, y, 20, theme.MUTED, align="right"))
        self.add(_Shading(width, height, points))
        for start, end in pairwise(points):
            self.add(Curve(start, end, theme.PAPER, thickness=4))
        every = -(-len(chances) // _MOST_LABELS)
        for at, (turn, share) in enumerate(chances):
            x, y = points[at]
            if at % every == 0:
                self.add(label(app, str(turn), x, height + 24, 20, theme.MUTED, align="centre"))
            self._add_dot(app, x, y, app.words("coach.review.dot", turn=turn, share=percent(share)))
            if turn in marked:
                top = y - 46 if y > 70 else y + 46
                self.add(Curve((x, y), (x, top), theme.BRIGHT_GOLD, thickness=2))
                self.add(numeral(app, marked.index(turn) + 1, x, top))
        colour = theme.JADE if ending == 1 else theme.EMBER if ending == 0 else theme.GREY
        self.add(Circle(11, colour, border=theme.PAPER, x=width, y=points[-1][1]))
        last = app.words("coach.review.end")
        self.add(label(app, last, width, height + 24, 20, colour, align="centre"))

    def _add_dot(self, app: Context, x: float, y: float, reading: str) -> None:
        dot = self.add(Circle(22, x=x, y=y))
        dot.add(Circle(6, theme.BRIGHT_GOLD, x=22, y=22))
        above = y + 40 if y < self.height / 2 else y - 40
        tip = label(app, reading, x, above, 23, family="bold", align="centre", outline=True)
        self.add(tip).visible, tip.z = False, 2
        dot.on_enter = lambda: setattr(tip, "visible", True)
        dot.on_leave = lambda: setattr(tip, "visible", False)
