"""The names and emblems of what was brought to a match, and of who brought it."""

from game.client.base import theme
from game.client.base.words import Words
from game.client.games.sakura.crest import crest, emblem
from game.client.games.sakura.portraits import portrait
from game.client.games.spirit.deck_views import deck_cover
from game.client.ui.context import Context
from game.client.ui.widgets import glyph
from game.engine.plain_text import printable
from game.sakura.catalogue import catalogue
from game.scene import Circle, Node
from game.spirit.decks import colours_of, starter_decks
from game.storage.results import Entrant

_LONGEST_NAME = 40


def entrant_name(words: Words, game: str, entrant: Entrant) -> str:
    """An id that this version does not know is shown as it is."""
    if entrant.name.strip():
        return printable(entrant.name, _LONGEST_NAME)
    return " / ".join(_name(words, game, each) for each in entrant.ids[:2]) or "?"


def entrant_emblem(
    app: Context, game: str, entrant: Entrant, radius: float, x: float, y: float
) -> Circle:
    first = next(iter(entrant.ids), "")
    if game == "sakura" and first in catalogue().goddesses:
        return crest(app, catalogue().goddesses[first], radius, x, y)
    ids = colours_of(starter_decks()[first].deck) if first in starter_decks() else entrant.ids
    if game == "spirit" and (
        colours := [theme.SPIRIT_COLOURS[each] for each in ids if each in theme.SPIRIT_COLOURS]
    ):
        disc = Circle(radius, colours[0], fill_to=colours[-1], border=theme.GOLD, x=x, y=y)
        disc.add(glyph("gem", radius * 1.15, radius, radius, theme.WHITE))
        return disc
    return emblem(app, "?", theme.MUTED, radius, x, y)


def entrant_picture(
    app: Context, game: str, entrant: Entrant, width: float, height: float, facing: int
) -> Node:
    """A goddess's portrait or a starter deck's cover, or else the emblem in a box of that size."""
    first = next(iter(entrant.ids), "")
    if game == "sakura" and first in catalogue().goddesses:
        return portrait(app, catalogue().goddesses[first], width, height, facing=facing)
    if game == "spirit" and first in starter_decks():
        return deck_cover(app, starter_decks()[first].deck, width, height)
    box = Node(width, height)
    box.add(entrant_emblem(app, game, entrant, min(width, height) / 2, width / 2, height / 2))
    return box


def _name(words: Words, game: str, name: str) -> str:
    if game == "sakura" and name in catalogue().goddesses:
        return words.of(catalogue().goddesses[name].name)
    if game == "spirit" and name in starter_decks():
        return words.of(starter_decks()[name].name)
    if game == "spirit" and name in theme.SPIRIT_COLOURS:
        return words(f"spirit.colour.{name}")
    return printable(name, _LONGEST_NAME)
