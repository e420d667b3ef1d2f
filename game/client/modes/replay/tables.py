"""What each game's table needs in order to show a replay."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.client.games.sakura.duel import layout
from game.client.games.sakura.duel.table import DuelTable
from game.client.games.spirit.table import SpiritTable
from game.engine.events import Event
from game.sakura.rules import events as duel
from game.sakura.rules import views as duel_views
from game.spirit import events as spirit
from game.spirit import views as spirit_views

CONSOLE_Z = 2.5
"""Over the table's panels, and under the unseen spots that explain its parts."""


class Fitting(NamedTuple):
    console: FRect
    clear: Callable[[Any], None]
    """Takes off a table the controls that the console replaces."""
    as_told: Callable[[Any, Sequence[Event]], Any]
    """A view works some figures out by today's rules. This puts back those that the events gave."""
    quiet: tuple[type[Event], ...]
    """A step with no other events than these is not worth stopping after."""


def _clear_duel(table: DuelTable) -> None:
    table.controls.basics.remove()
    table.gauges[table.seat].z = CONSOLE_Z + 0.1


def _duel_as_told(view: duel_views.View, events: Sequence[Event]) -> duel_views.View:
    last, distance = None, 0
    for event in events:
        if isinstance(event, duel.Reckoned):
            last, distance = event, event.distance
        elif isinstance(event, duel.TokensMoved):
            distance += event.amount * ((event.target == "distance") - (event.source == "distance"))
    if last is None:
        return view
    told = zip(view.sides, last.readings, strict=False)
    sides = tuple(replace(side, readings=readings) for side, readings in told)
    return replace(view, distance=distance, mastery=last.mastery, sides=sides)


def _clear_spirit(table: SpiritTable) -> None:
    table.controls.boost_button.remove()
    table.controls.rise_button.remove()


def _spirit_as_told(view: spirit_views.View, events: Sequence[Event]) -> spirit_views.View:
    told = {each.card.tag: each.after for each in events if isinstance(each, spirit.UnitChanged)}
    return replace(view, units={tag: told.get(tag, unit) for tag, unit in view.units.items()})


FITTINGS = {
    "sakura": Fitting(layout.BASICS, _clear_duel, _duel_as_told, (duel.PhaseBegan, duel.Reckoned)),
    "spirit": Fitting(
        FRect(24, 612, 448, 296), _clear_spirit, _spirit_as_told, (spirit.TurnEnded,)
    ),
}
