"""The duel, as the screens that serve both games see it."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.client.base.words import Words
from game.client.games.sakura.card_faces import CardPicture
from game.client.games.sakura.crest import crest
from game.client.games.sakura.duel import layout
from game.client.games.sakura.duel.forecast_strip import ForecastStrip
from game.client.games.sakura.duel.recap import recap
from game.client.games.sakura.duel.table import DuelTable
from game.client.games.sakura.portraits import portrait
from game.client.table.skin import CONSOLE_Z, Emblems, ReplayParts, Skin
from game.client.ui.context import Context
from game.engine.events import Event
from game.lessons.habit_lessons import LESSONS
from game.sakura.catalogue import catalogue
from game.sakura.rules.events import PhaseBegan, Reckoned, TokensMoved
from game.sakura.rules.views import View
from game.scene import Circle, Node


def _clear(table: DuelTable) -> None:
    table.controls.basics.remove()
    table.gauges[table.seat].z = CONSOLE_Z + 0.1


def _as_told(view: View, events: Sequence[Event]) -> View:
    last, distance = None, 0
    for event in events:
        if isinstance(event, Reckoned):
            last, distance = event, event.distance
        elif isinstance(event, TokensMoved):
            distance += event.amount * ((event.target == "distance") - (event.source == "distance"))
    if last is None:
        return view
    told = zip(view.sides, last.readings, strict=False)
    sides = tuple(replace(side, readings=readings) for side, readings in told)
    return replace(view, distance=distance, mastery=last.mastery, sides=sides)


def _name(words: Words, name: str) -> str | None:
    goddess = catalogue().goddesses.get(name)
    return words.of(goddess.name) if goddess else None


def _disc(app: Context, ids: Sequence[str], radius: float, x: float, y: float) -> Circle | None:
    goddess = catalogue().goddesses.get(ids[0])
    return crest(app, goddess, radius, x, y) if goddess else None


def _picture(app: Context, name: str, width: float, height: float, facing: int) -> Node | None:
    goddess = catalogue().goddesses.get(name)
    return portrait(app, goddess, width, height, facing=facing) if goddess else None


SKIN = Skin(
    table=DuelTable,
    picture=CardPicture,
    replay=ReplayParts(layout.BASICS, _clear, _as_told, (PhaseBegan, Reckoned)),
    emblems=Emblems(_name, _disc, _picture),
    lessons=LESSONS["sakura"],
    recap=recap,
    forecast=lambda table: table.add(ForecastStrip(table)),
    news_y=256,
)
