"""Play Spirit, as the screens that serve both games see it."""

from collections.abc import Sequence

from msgspec.structs import replace
from pygame import FRect

from game.client.base import theme
from game.client.base.words import Words
from game.client.games.spirit.card_faces import SpiritPicture
from game.client.games.spirit.deck_views import deck_cover
from game.client.games.spirit.recap import recap
from game.client.games.spirit.table import SpiritTable
from game.client.table.skin import Emblems, ReplayParts, Skin
from game.client.ui.context import Context
from game.client.ui.widgets import glyph
from game.engine.events import Event
from game.lessons.habit_lessons import LESSONS
from game.scene import Circle, Node
from game.spirit.decks import colours_of, starter_decks
from game.spirit.events import TurnEnded, UnitChanged
from game.spirit.views import View


def _clear(table: SpiritTable) -> None:
    table.controls.boost_button.remove()
    table.controls.rise_button.remove()


def _as_told(view: View, events: Sequence[Event]) -> View:
    told = {each.card.tag: each.after for each in events if isinstance(each, UnitChanged)}
    return replace(view, units={tag: told.get(tag, unit) for tag, unit in view.units.items()})


def _name(words: Words, name: str) -> str | None:
    if starter := starter_decks().get(name):
        return words.of(starter.name)
    return words(f"spirit.colour.{name}") if name in theme.SPIRIT_COLOURS else None


def _disc(app: Context, ids: Sequence[str], radius: float, x: float, y: float) -> Circle | None:
    if starter := starter_decks().get(ids[0]):
        ids = colours_of(starter.deck)
    colours = [theme.SPIRIT_COLOURS[each] for each in ids if each in theme.SPIRIT_COLOURS]
    if not colours:
        return None
    disc = Circle(radius, colours[0], fill_to=colours[-1], border=theme.GOLD, x=x, y=y)
    disc.add(glyph("gem", radius * 1.15, radius, radius, theme.WHITE))
    return disc


def _picture(app: Context, name: str, width: float, height: float, facing: int) -> Node | None:
    starter = starter_decks().get(name)
    return deck_cover(app, starter.deck, width, height) if starter else None


SKIN = Skin(
    table=SpiritTable,
    picture=SpiritPicture,
    replay=ReplayParts(FRect(24, 612, 448, 296), _clear, _as_told, (TurnEnded,)),
    emblems=Emblems(_name, _disc, _picture),
    lessons=LESSONS["spirit"],
    recap=recap,
    scenery="shrine",
)
