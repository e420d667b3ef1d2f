"""The country of the chapter map, and the road that winds through it."""

from collections.abc import Iterator
from functools import partial

from game.client.base import theme
from game.scene import Baked, Curve, Node, Panel, Point, Svg

LEFT, TOP, WIDTH, HEIGHT = 440, 128, 1440, 920
_PATH_TOP, _PATH_HEIGHT = 236, 610
_MOST_STONES = 21


def landscape(scene: str) -> Node:
    return Baked(WIDTH, HEIGHT, ("map", scene), partial(_paint, scene), x=LEFT, y=TOP)


def _paint(scene: str) -> Iterator[Node]:
    width, height = WIDTH - 10, HEIGHT - 10
    left = 560 if scene == "shrine" else 960  # Its circle in the middle, or a tree on the right.
    view = Svg(
        theme.art(f"scenery/{scene}"), width, height, crop=(left, 40, width, height), x=5, y=5
    )
    view.add(Panel(width, height, (14, 10, 30, 130), fill_to=(14, 10, 30, 90)))
    view.add(Panel(width, 130, (14, 10, 30, 235), fill_to=(14, 10, 30, 0)))
    yield Panel(WIDTH, HEIGHT, theme.SOLID_LACQUER, radius=18)
    yield view
    yield Panel(WIDTH, HEIGHT, radius=18, border=theme.GOLD, border_width=3)


def legs(count: int) -> list[range]:
    """A road with more stones than one map holds is cut into even legs, a map each."""
    parts = 1 if count <= _MOST_STONES else -(-count // (_MOST_STONES - 2))  # Less two signposts.
    return [range(count * at // parts, count * (at + 1) // parts) for at in range(parts)]


def columns(count: int) -> int:
    rows = 1 if count <= 3 else 2 if count <= 10 else 3
    return -(-count // rows)


def spots(count: int) -> list[Point]:
    """Where so many stones lie, along a road that winds to and fro."""
    across = columns(count)
    rows = -(-count // across)
    found = []
    for at in range(count):
        row, column = divmod(at, across)
        column = across - 1 - column if row % 2 else column
        sway = (26 if rows < 3 else 6) * (1 if column % 2 else -1)
        x = LEFT + 50 + (column + 0.5) * (WIDTH - 100) / across
        found.append((x, _PATH_TOP + (row + 0.38) * _PATH_HEIGHT / rows + sway))
    return found


def stretch(start: Point, end: Point, at: int, *, walked: bool) -> Node:
    """A step down to the next row bows outward, clear of the title under the stone."""
    road, lift = Node(x=start[0], y=start[1]), 22.0 if at % 2 else -22.0
    reach = (end[0] - start[0], end[1] - start[1])
    if start[0] == end[0]:
        road.rotation, reach = 90, (reach[1], 0)
        lift = 118 if start[0] > LEFT + WIDTH / 2 else -118
    bed, line = ((122, 72, 48), theme.BRIGHT_GOLD) if walked else ((34, 27, 58), theme.MUTED)
    road.add(Curve((0, 0), reach, bed, lift=lift, thickness=20))
    road.add(Curve((0, 0), reach, line, lift=lift, thickness=4, dash=12))
    return road
