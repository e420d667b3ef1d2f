"""The graph of winning chances by turn."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise

import pygame

from game.ai.coach.review.findings import Episode, Mistake, Review
from game.client.base import theme
from game.client.modes.review.marks import colour_of, mark
from game.client.play.hints.advice_text import percent
from game.client.ui.context import Context
from game.client.ui.widgets import label
from game.scene import Circle, Curve, Matrix, Node, Painter, Panel, Point, raster

_MOST_LABELS = 26
_AXIS = 44
_STEM, _MARK = 42, 19
_SLIP = (0.35, 0.65)
"""Where in its turn's width a mistake begins and ends."""
_OWN_TURN, _POINTED = (255, 255, 255, 9), (255, 222, 140, 40)


class _Shading(Node):
    """Green between the line and even chances where it is above them, and red where below."""

    def __init__(self, width: float, height: float, points: Sequence[Point]) -> None:
        super().__init__(width, height)
        self._points = tuple(points)

    def paint(self, painter: Painter, matrix: Matrix, alpha: float) -> None:
        painter.picture(self, matrix, alpha, ("chances", self._points), self._render)

    def _render(self, scale: float) -> pygame.Surface:
        surface, even = raster.blank(raster.pixels(self.width, self.height, scale)), self.height / 2
        outline = [(self._points[0][0], even), *self._points, (self._points[-1][0], even)]
        width, half = surface.get_width(), round(even * scale)
        for top, colour in ((0, theme.JADE), (half, theme.VERMILION)):
            surface.set_clip((0, top, width, half))
            shade = raster.premultiply(colour, 0.3)
            pygame.draw.polygon(surface, shade, [(x * scale, y * scale) for x, y in outline])
        surface.set_clip(None)
        return surface


class Chart(Node):
    """Its turns are named `turn 1` and so on, and its marks `mark 0`, in the order of the story."""

    def __init__(
        self,
        app: Context,
        size: tuple[float, float],
        turns: Mapping[int, bool],
        open_turn: Callable[[int], object],
        choose: Callable[[Episode], object],
    ) -> None:
        """`turns` says of each whether it was the player's own."""
        super().__init__(*size, name="chart")
        self._app, self._choose = app, choose
        self._pitch = self.width / len(turns)
        self._lefts = {turn: at * self._pitch for at, turn in enumerate(turns)}
        self._chances: dict[int, float] = {}
        for share in (0, 0.25, 0.5, 0.75, 1):
            y, ink = self._y(share), theme.GOLD_LINE if share == 0.5 else (217, 180, 106, 30)
            self.add(Panel(self.width, 2, ink, y=y - 1))
            self.add(label(app, percent(share), -18, y, 20, theme.MUTED, align="right"))
        every = -(-len(turns) // _MOST_LABELS)
        for at, (turn, is_own) in enumerate(turns.items()):
            self._add_column(turn, is_own, is_named=at % every == 0).on_click = partial(
                open_turn, turn
            )
        self._plot = self.add(Node(z=1))
        self._tip = self.add(Node(z=2))

    def show(self, review: Review, ending: float | None, chosen: Episode | None) -> None:
        """`ending` is 1 for a game won, and None until the line has got there."""
        self._plot.clear()
        self._chances = dict(review.chances)
        slips = {each.turn: each for each in review.mistakes}
        points = [point for turn in self._chances for point in self._points(turn, slips.get(turn))]
        points += [] if ending is None else [(self.width, self._y(ending))]
        if points[1:]:
            self._plot.add(_Shading(self.width, self.height, points))
        for start, end in pairwise(points):
            self._plot.add(Curve(start, end, theme.PAPER, thickness=4))
        for turn, slip in slips.items():
            start, end = self._slip(turn, slip)
            self._plot.add(Curve(start, end, colour_of(slip.kind), thickness=7))
        for turn, share in self._chances.items():
            self._plot.add(Circle(6, theme.BRIGHT_GOLD, x=self._lefts[turn], y=self._y(share)))
        if ending is not None:
            self._add_ending(ending)
        self._add_marks(review.story(), chosen)

    def _y(self, share: float) -> float:
        return self.height * (1 - share)

    def _points(self, turn: int, slip: Mistake | None) -> list[Point]:
        start = self._lefts[turn], self._y(self._chances[turn])
        return [start] if slip is None else [start, *self._slip(turn, slip)]

    def _slip(self, turn: int, slip: Mistake) -> list[Point]:
        """The line runs through both of the figures on a mistake's card."""
        pairs = zip(_SLIP, slip.chances, strict=True)
        return [(self._lefts[turn] + self._pitch * at, self._y(share)) for at, share in pairs]

    def _add_column(self, turn: int, is_own: bool, *, is_named: bool) -> Node:
        rest, left = _OWN_TURN if is_own else None, self._lefts[turn]
        column = Panel(self._pitch, self.height + _AXIS, rest, radius=6, x=left)
        column.name, column.focusable = f"turn {turn}", True
        if is_named:
            x, y = left + self._pitch / 2, self.height + _AXIS / 2
            ink = theme.PAPER if is_own else theme.MUTED
            self.add(label(self._app, str(turn), x, y, 20, ink, align="centre"))

        def point(is_on: bool) -> None:
            column.fill = _POINTED if is_on else rest
            self._tip.clear()
            if is_on and turn in self._chances:
                self._tell(turn, self._chances[turn])

        column.on_enter, column.on_leave = partial(point, True), partial(point, False)
        return self.add(column)

    def _tell(self, turn: int, share: float) -> None:
        app, x = self._app, min(max(self._lefts[turn], 110), self.width - 110)
        y = self.height - 26 if share > 0.5 else 26
        reading = app.words("review.dot", turn=turn, share=percent(share))
        self._tip.add(Circle(11, border=theme.WHITE, x=self._lefts[turn], y=self._y(share)))
        self._tip.add(label(app, reading, x, y, 24, family="bold", align="centre", outline=True))

    def _add_ending(self, ending: float) -> None:
        colour = theme.JADE if ending == 1 else theme.EMBER if ending == 0 else theme.GREY
        self._plot.add(Circle(11, colour, border=theme.PAPER, x=self.width, y=self._y(ending)))
        app, y = self._app, self.height + _AXIS / 2
        self._plot.add(label(app, app.words("review.end"), self.width + 4, y, 20, colour, width=56))

    def _add_marks(self, story: Sequence[Episode], chosen: Episode | None) -> None:
        stacked = Counter[int]()
        for at, episode in enumerate(story):
            ends = [self._y(share) for share in self._span(episode)]
            x, y = self._lefts[episode.turn] + self._pitch / 2, sum(ends) / 2
            stacked[episode.turn] += 1
            reach = _STEM * stacked[episode.turn]
            has_room = min(ends) >= self.height - max(ends)
            lowest = self.height - _MARK  # Clear of the turn's number.
            top = max(0.0, min(ends) - reach) if has_room else min(lowest, max(ends) + reach)
            self._plot.add(Curve((x, y), (x, top), colour_of(episode.kind), thickness=2))
            if episode is chosen:
                self._plot.add(Circle(_MARK + 6, border=theme.WHITE, border_width=3, x=x, y=top))
            disc = self._plot.add(mark(self._app, episode.kind, x, top, _MARK))
            disc.name, disc.z, disc.on_click = f"mark {at}", 1, partial(self._choose, episode)

    def _span(self, episode: Episode) -> tuple[float, ...]:
        """The chances between which the line runs where an episode is marked."""
        if episode.chances[1:]:
            return episode.chances
        turns = episode.turn, episode.turn + 1
        return tuple(self._chances.get(turn, episode.chances[0]) for turn in turns)
