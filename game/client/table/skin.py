"""What the client has for one game. `play/skins.py` holds each game's."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from pygame import FRect

from game.client.base.words import Words
from game.client.cards.picture import Picture
from game.client.table.match_screen import TableMaker
from game.client.table.port import SeatPort
from game.client.table.recap import Moment
from game.client.ui.context import Context
from game.client.ui.toast import TOP
from game.engine.events import Event
from game.scene import Circle, Node

CONSOLE_Z = 2.5
"""A replay's console is over the table's panels, and under the unseen spots that explain them."""


class ReplayParts(NamedTuple):
    """What a table needs in order to show a replay."""

    console: FRect
    clear: Callable[[Any], None]
    """Takes off a table the controls that the console replaces."""
    as_told: Callable[[Any, Sequence[Event]], Any]
    """A view works some figures out by today's rules. This puts back those that the events gave."""
    quiet: tuple[type[Event], ...]
    """A step with no other events than these is not worth stopping after."""


class Emblems(NamedTuple):
    """How the ids of what a seat brought are shown. Each gives None for ids that it lacks."""

    name: Callable[[Words, str], str | None]
    disc: Callable[[Context, Sequence[str], float, float, float], Circle | None]
    """From a radius, x and y."""
    picture: Callable[[Context, str, float, float, int], Node | None]
    """From a width, a height and the way that it faces."""


class ForecastLayer(Protocol):
    is_on: bool


class Skin(NamedTuple):
    table: TableMaker
    picture: type[Picture]
    replay: ReplayParts
    emblems: Emblems
    lessons: Mapping[str, str]
    """For each topic and habit of a review, the file of the lesson that covers it."""
    recap: Callable[[Words, SeatPort], list[Moment] | None]
    forecast: Callable[[Any], ForecastLayer] | None = None
    """Lays the threat forecast on a table."""
    scenery: str | None = None
    """Where the game is always played, unless it follows the seasons."""
    news_y: float = TOP
    """Where a passing note hides nothing on the table that matters."""
