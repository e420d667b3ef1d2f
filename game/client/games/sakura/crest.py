"""A goddess's crest: her character on a disc of her colour."""

from game.client.base import theme
from game.client.ui.context import Context
from game.client.ui.widgets import label
from game.sakura.rules.faces import Goddess
from game.scene import Circle


def crest(app: Context, goddess: Goddess, radius: float, x: float, y: float) -> Circle:
    return emblem(app, goddess.crest, theme.from_hex(goddess.colour), radius, x, y)


def emblem(
    app: Context, character: str, colour: tuple[int, int, int], radius: float, x: float, y: float
) -> Circle:
    top, bottom = theme.mix(colour, theme.NIGHT, 0.74), theme.mix(colour, theme.NIGHT, 0.22)
    width = max(2, radius / 16)
    disc = Circle(radius, top, fill_to=bottom, border=theme.GOLD, border_width=width, x=x, y=y)
    character = app.words.emblem(character)
    disc.add(label(app, character, radius, radius, radius * 1.08, family="serif", align="centre"))
    return disc
