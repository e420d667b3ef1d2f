"""Stars, as the map and the result of a level show them."""

from game.client.base import theme
from game.client.ui.widgets import glyph
from game.scene import Node

_UNEARNED = (110, 100, 140)


def star(earned: bool, size: float, x: float, y: float) -> Node:
    return glyph(
        "star" if earned else "star-outline", size, x, y, theme.BRIGHT_GOLD if earned else _UNEARNED
    )


def star_row(earned: int, most: int, size: float, x: float, y: float) -> Node:
    """Centred on a point."""
    row = Node(x=x, y=y)
    for at in range(most):
        row.add(star(at < earned, size, (at - (most - 1) / 2) * size * 1.08, 0))
    return row
