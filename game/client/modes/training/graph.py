"""A rating over its results, with the doubt in it as a band."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise

import pygame

from game.client.base import theme
from game.client.ui.context import Context
from game.client.ui.widgets import label
from game.practice.ratings import Rating
from game.scene import Circle, Colour, Curve, Matrix, Node, Painter, Panel, Point, raster
from game.storage.training import RatedResult

_MOST_POINTS = 40
_MARGIN = 20
"""Points of rating above and below the band."""
_STEPS, _MOST_LINES = (50, 100, 200, 500, 1000, 5000), 8
_GRID, _POINTED = (217, 180, 106, 30), (255, 222, 140, 40)


class _Band(Node):
    def __init__(self, size: Point, outline: Sequence[Point], colour: Colour) -> None:
        super().__init__(*size)
        self._outline, self._colour = tuple(outline), colour

    def paint(self, painter: Painter, matrix: Matrix, alpha: float) -> None:
        painter.picture(self, matrix, alpha, ("doubt", self._outline, self._colour), self._render)

    def _render(self, scale: float) -> pygame.Surface:
        surface = raster.blank(raster.pixels(self.width, self.height, scale))
        outline = [(x * scale, y * scale) for x, y in self._outline]
        pygame.draw.polygon(surface, raster.premultiply(self._colour, 0.14), outline)
        return surface


class RatingGraph(Node):
    """Results stand in the order in which they came, whatever the clock said of their days."""

    def __init__(
        self,
        app: Context,
        size: Point,
        first: Rating,
        past: Sequence[tuple[RatedResult, Rating]],
        colour: Colour,
        marks: Mapping[str, int],
    ) -> None:
        """`marks` are named ratings to measure against. There must be a result."""
        super().__init__(*size, name="graph")
        self._app, self._past = app, past
        ratings = [first, *(rating for _, rating in past)]
        count = min(len(past), _MOST_POINTS)
        shown = {round(at * len(past) / count): self.width * at / count for at in range(count + 1)}
        reach = (ratings[at].mean + side * ratings[at].doubt for at in shown for side in (1, -1))
        self._add_scale([*map(round, reach), *marks.values()])
        self._add_marks(marks)
        edges = [
            [(x, self._y(ratings[at].mean + side * ratings[at].doubt)) for at, x in shown.items()]
            for side in (1, -1)
        ]
        self.add(_Band(size, [*edges[0], *reversed(edges[1])], colour))
        points = [(x, self._y(ratings[at].mean)) for at, x in shown.items()]
        for start, end in pairwise(points):
            self.add(Curve(start, end, colour, thickness=4))
        self.add(Circle(9, colour, border=theme.PAPER, x=self.width, y=points[-1][1]))
        for at, (start, end) in zip(list(shown)[1:], pairwise(points), strict=True):
            self._add_column(at, start[0], end)
        self._add_days()
        self._tip = self.add(Node(z=2))

    def _add_scale(self, values: Sequence[int]) -> None:
        self._low, self._high = min(values) - _MARGIN, max(values) + _MARGIN
        spread = self._high - self._low
        step = next((each for each in _STEPS if spread < each * _MOST_LINES), spread)
        for value in range(-(-self._low // step) * step, self._high + 1, step):
            y = self._y(value)
            self.add(Panel(self.width, 2, _GRID, y=y - 1))
            self.add(label(self._app, str(value), -14, y, 20, theme.MUTED, align="right", width=60))

    def _add_marks(self, marks: Mapping[str, int]) -> None:
        """A name gives way downward to the one above it."""
        taken = -100.0
        for name, value in sorted(marks.items(), key=lambda mark: -mark[1]):
            y = self._y(value)
            self.add(Curve((0, y), (self.width, y), theme.GOLD_LINE, thickness=2, dash=8))
            taken = max(y, taken + 24)
            self.add(label(self._app, name, self.width + 18, taken, 20, theme.GOLD, width=96))

    def _add_days(self) -> None:
        y, (first, _), (last, _) = self.height + 22, self._past[0], self._past[-1]
        self.add(label(self._app, str(last.day), self.width, y, 20, theme.MUTED, align="right"))
        if first.day != last.day:
            self.add(label(self._app, str(first.day), 0, y, 20, theme.MUTED))

    def _y(self, value: float) -> float:
        return self.height * (self._high - value) / (self._high - self._low)

    def _add_column(self, number: int, left: float, at: Point) -> None:
        column = self.add(Panel(at[0] - left, self.height, None, radius=4, x=left))
        column.name, column.focusable = f"result {number}", True

        def point(is_on: bool) -> None:
            column.fill = _POINTED if is_on else None
            self._tip.clear()
            if is_on:
                self._tell(number, at)

        column.on_enter, column.on_leave = partial(point, True), partial(point, False)

    def _tell(self, number: int, at: Point) -> None:
        app, (result, rating), (x, y) = self._app, self._past[number - 1], at
        key, day = f"training.graph.{result.outcome}", str(result.day)
        text = app.words(key, day=day, opponent=result.opponent, rating=str(rating))
        self._tip.add(Circle(11, border=theme.WHITE, x=x, y=y))
        y = self.height - 20 if y < self.height / 2 else 20
        reading = label(app, text, self.width / 2, y, 23, align="centre", width=680, outline=True)
        self._tip.add(reading)
