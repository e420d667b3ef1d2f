"""Rasterising ahead of time what a table is sure to show, so that no blow lands on a slow frame."""

from collections.abc import Callable, Iterable

from game.scene import Matrix, Node, Painter


class Rehearsal(Node):
    """Shows nothing. In a running window, its first frame also rasterises what `cast` gives."""

    def __init__(self, cast: Callable[[], Iterable[Node]]) -> None:
        super().__init__()
        self._cast: Callable[[], Iterable[Node]] = cast

    def paint(self, painter: Painter, matrix: Matrix, alpha: float) -> None:
        if painter.caches.canvas.frames > 1:
            cast, self._cast = self._cast, tuple
            for node in cast():
                painter.rehearse(node, matrix)
