"""Rasterising ahead of time what a table is sure to show, so that no blow lands on a slow frame."""

from collections.abc import Callable, Iterable, Iterator

from game.scene import Matrix, Node, Painter


class Prewarmer(Node):
    """Shows nothing. In a running window, it rasterises one node of what `cast` gives a frame."""

    def __init__(self, cast: Callable[[], Iterable[Node]]) -> None:
        super().__init__()
        self._cast = cast
        self._waiting: Iterator[Node] | None = None

    def update(self, dt: float) -> None:
        if self.polls:
            self.touch()

    def paint(self, painter: Painter, matrix: Matrix, alpha: float) -> None:
        caches = painter.caches
        if caches.canvas.frames < 2 or caches.budget.hidden:
            return
        self._waiting = self._waiting or iter(self._cast())
        if (node := next(self._waiting, None)) is None:
            self.polls = False
        else:
            painter.prewarm(node, matrix)
