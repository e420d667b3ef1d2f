"""The trimmings that the menus share: ruled titles, meters, and the look of an empty list."""

from game.client.base import theme
from game.client.base.words import Rich
from game.client.ui.context import Context
from game.client.ui.entrances import enter
from game.client.ui.widgets import glyph, label, paragraph
from game.scene import Circle, Colour, Node, Panel

_TRACK = (132, 120, 176, 80)


def ruled_title(
    app: Context, text: str, x: float, y: float, width: float, size: float = 28
) -> Node:
    """A blossom and a title, with a gold rule under them."""
    group = Node(x=x, y=y)
    group.add(glyph("blossom", size * 0.9, size * 0.45, 0, theme.PINK))
    room = width - size * 1.3
    group.add(label(app, text, size * 1.3, 0, size, theme.GOLD, family="serif", width=room))
    group.add(Panel(width, 2, theme.FAINT_LINE, y=size * 0.9))
    return group


def stripe(width: float, height: float, x: float, y: float) -> Node:
    """A faint band, centred on `y`, that leads the eye along a row of a table."""
    return Panel(width, height, (255, 255, 255, 11), radius=10, x=x, y=y - height / 2)


def meter(share: float, width: float, height: float, colour: Colour, x: float, y: float) -> Node:
    track = Panel(width, height, _TRACK, radius=height / 2, x=x, y=y)
    if share > 0:
        track.add(Panel(max(height, width * share), height, colour, radius=height / 2))
    return track


def empty_state(app: Context, figure: Node, title: str, note: Rich, width: float, y: float) -> Node:
    """A figure that waits, over what to do about it. It is 560 high, and centred in `width`."""
    group, room = Node(y=y), min(900, width - 80)
    group.add(figure).position = (width / 2, 370)
    group.add(label(app, title, width / 2, 420, 42, family="serif", align="centre", width=room))
    left = (width - room) / 2
    group.add(paragraph(app, note, left, 462, room, 26, theme.MUTED, height=98, align="centre"))
    enter(app, group.children)
    return group


def tick(radius: float, x: float, y: float) -> Circle:
    disc = Circle(radius, (40, 150, 96), border=theme.WHITE, border_width=3, x=x, y=y)
    disc.add(glyph("check", radius * 1.3, radius, radius, theme.WHITE))
    return disc
