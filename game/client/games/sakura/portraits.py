"""A goddess as a picture: framed to the waist, or standing before her ring."""

from collections.abc import Iterator

from game.client.base import theme
from game.client.ui.context import Context
from game.client.ui.figures import Figure
from game.client.ui.widgets import label
from game.sakura.catalogue import catalogue
from game.sakura.rules.faces import Goddess
from game.scene import CENTRE, Baked, Colour, Glow, Node, Panel, Point, Svg

_NAME_BAND = 38


def form_mark(form: Goddess) -> str:
    """Such as A1 or A2, and nothing for an original form."""
    return form.suffix.upper()


def form_tag(app: Context, form: Goddess, size: float, x: float, y: float) -> Node:
    """What tells an Another form from the original, by its bottom right corner."""
    if not (mark := form_mark(form)):
        return Node()
    width, height = size * (2.5 if mark[2:] else 1.9), size * 1.25
    tag = Panel(width, height, theme.GOLD, radius=5, x=x, y=y, anchor=(1, 1))
    tag.add(label(app, mark, width / 2, height / 2, size, theme.INK, family="bold", align="centre"))
    return tag


def portrait(
    app: Context,
    form: Goddess,
    width: float,
    height: float,
    *,
    facing: int = 1,
    named: bool = False,
) -> Baked:
    colour, band = theme.from_hex(form.colour), _NAME_BAND * named

    def paint() -> Iterator[Node]:
        top, bottom = theme.mix(colour, theme.NIGHT, 0.62), theme.mix(colour, theme.NIGHT, 0.12)
        yield Panel(width, height, top, fill_to=bottom, radius=12)
        window = Node(width - 6, height - 6, x=3, y=3)
        window.clips = True
        size = min(max(height - band, width * 0.7) / 140, width / 115)
        face = (width * 0.5, min((height - band) * 0.42, size * 80))
        window.add(Glow.radial(height * 0.6, theme.with_alpha(theme.PAPER, 170))).position = face
        figure = window.add(Figure(form.art, 0, facing=facing, size=size))
        figure.anchor, figure.position = form.portrait_centre, face
        yield window
        if named:
            yield Panel(width - 4, band, (*theme.NIGHT, 225), radius=10, x=2, y=height - band - 2)
        yield Panel(width, height, radius=12, border=theme.GOLD)

    picture = Baked(width, height, ("portrait", form.art, colour, facing, named), paint)
    picture.add(form_tag(app, form, min(20, max(14, height / 10)), width - 5, height - band - 6))
    if named:
        name, x, y = app.words.of(form.name), width / 2, height - band / 2 - 2
        picture.add(label(app, name, x, y, 20, family="bold", align="centre", width=width - 10))
    return picture


def bust(form: Goddess, width: float, height: float, face: Point, size: float) -> Baked:
    """Her head and shoulders on her colour, with no frame, to fill a button."""
    colour = theme.from_hex(form.colour)

    def paint() -> Iterator[Node]:
        top, bottom = theme.mix(colour, theme.NIGHT, 0.66), theme.mix(colour, theme.NIGHT, 0.3)
        yield Panel(width, height, top, fill_to=bottom, radius=10)
        window = Node(width - 4, height - 2, x=2, y=2)
        window.clips = True
        window.add(Glow.radial(90 * size, theme.with_alpha(theme.PAPER, 190))).position = face
        figure = window.add(Figure(form.art, 0, facing=1, size=size))
        figure.anchor, figure.position = form.portrait_centre, face
        yield window

    return Baked(width, height, ("bust", form.art, colour, face, size), paint)


def unknown_portrait(app: Context, width: float, height: float) -> Node:
    """The frame of a goddess who is not yet revealed."""
    frame = Panel(width, height, theme.NIGHT, fill_to=theme.INDIGO, radius=12)
    frame.border, x, y, side = theme.GOLD_LINE, width / 2, height / 2, min(width, height) * 0.86
    ring = Svg(theme.art("effects/enso"), side, side, tint=theme.UNLIT, x=x, y=y, anchor=CENTRE)
    frame.add(ring)
    frame.add(label(app, "?", x, y, side * 0.45, theme.GOLD, family="serif", align="centre"))
    return frame


def standing(
    art: str,
    colour: Colour,
    x: float,
    y: float,
    size: float,
    *,
    facing: int = 1,
    pose: str = "idle",
) -> Node:
    """Her whole figure before a brushed ring, with her feet on (x, y)."""
    group, middle = Node(x=x, y=y), -165 * size
    group.add(Glow.radial(240 * size, theme.with_alpha(colour, 130), y=middle))
    ring = Svg(theme.art("effects/enso"), 340 * size, 340 * size, tint=colour, alpha=0.45)
    group.add(ring).anchor, ring.y = CENTRE, middle
    figure = group.add(Figure(art, 0, facing=facing, size=size))
    figure.strike_pose(pose)
    figure.y = 0
    return group


def waiting(who: str) -> Node:
    """A goddess by her id, to stand over an empty list."""
    her = catalogue().goddess(who)
    return standing(her.art, theme.from_hex(her.colour), 0, 0, 1.0)
