"""The names and emblems of what was brought to a match, and of who brought it."""

from typing import TYPE_CHECKING

from game.client import theme
from game.client.crest import crest, emblem
from game.client.kept_session import labels, typed_names
from game.client.spirit.card_faces import COLOURS
from game.client.widgets import glyph
from game.client.words import Words
from game.progress.match_files import Summary, printable
from game.progress.results import Entrant
from game.sakura.catalogue import catalogue
from game.scene import Circle
from game.spirit.decks import colours_of, starter_decks

if TYPE_CHECKING:
    from game.client.app import App

_LONGEST_NAME = 40


def player_names(words: Words, summary: Summary) -> list[str]:
    seating = summary.terms.seating
    named = zip(typed_names(seating), labels(seating), strict=True)
    return [typed or words(key) for typed, key in named]


def entrant_name(words: Words, game: str, entrant: Entrant) -> str:
    """An id that this version does not know is shown as it is."""
    if entrant.name.strip():
        return printable(entrant.name, _LONGEST_NAME)
    return " / ".join(_name(words, game, each) for each in entrant.ids[:2]) or "?"


def entrant_emblem(
    app: "App", game: str, entrant: Entrant, radius: float, x: float, y: float
) -> Circle:
    first = next(iter(entrant.ids), "")
    if game == "sakura" and first in catalogue().goddesses:
        return crest(app, catalogue().goddesses[first], radius, x, y)
    ids = colours_of(starter_decks()[first].deck) if first in starter_decks() else entrant.ids
    if game == "spirit" and (colours := [COLOURS[each] for each in ids if each in COLOURS]):
        disc = Circle(radius, colours[0], fill_to=colours[-1], border=theme.GOLD, x=x, y=y)
        disc.add(glyph("gem", radius * 1.15, radius, radius, theme.WHITE))
        return disc
    return emblem(app, "?", theme.GREY, radius, x, y)


def _name(words: Words, game: str, name: str) -> str:
    if game == "sakura" and name in catalogue().goddesses:
        return words.of(catalogue().goddesses[name].name)
    if game == "spirit" and name in starter_decks():
        return words.of(starter_decks()[name].name)
    if game == "spirit" and name in COLOURS:
        return words(f"spirit.colour.{name}")
    return printable(name, _LONGEST_NAME)
