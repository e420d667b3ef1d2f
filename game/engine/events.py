"""What happened, in the order it happened, as each viewer may know it."""

from collections.abc import Callable, Iterator
from typing import Any, Literal

import msgspec

from game.engine.words import Phrase
from game.engine.zones import ONLOOKER, Card, CardView, Viewer

Sight = Callable[[Card[Any]], CardView]
"""Turns a card into what one viewer sees of it."""

TraitValue = bool | int | str | tuple[int | str, ...]


class Event(msgspec.Struct, frozen=True, tag=True, tag_field="event", omit_defaults=True):
    """Plain data, named by its class when stored."""

    def in_context(self, log: "Log", viewer: Viewer, at: int) -> "Event":
        """The event as it is told, which the events around it in the log may have a say in."""
        return self


class Traced(Event, frozen=True, kw_only=True):
    """An event that may name its cause. Naming it changes no game, and older records do not."""

    set_off_by: str | None = None
    """The card whose triggered effect this is, if both seats know the card."""


Forfeit = Literal["conceded", "time"]


class Result(msgspec.Struct, frozen=True, omit_defaults=True):
    winner: int | None
    """None for a draw."""
    forfeit: Forfeit | None = None
    """How the loser lost, where no rule of the game decided it."""


class TurnBegan(Event, frozen=True):
    seat: int
    turn: int


class CardMoved(Event, frozen=True):
    """`source` and `target` are the keys of places, such as "a.hand"."""

    card: CardView
    source: str
    target: str
    top: bool = False


class Shuffled(Event, frozen=True):
    place: str


class CardsShown(Event, frozen=True):
    seat: int
    place: str
    cards: tuple[CardView, ...]


class TraitChanged(Event, frozen=True):
    seat: int
    name: str
    value: TraitValue | None
    """None for a viewer who may not know."""


class Explained(Event, frozen=True):
    """The reason for what a seat that follows fixed rules does next."""

    seat: int
    reason: Phrase


class GameEnded(Event, frozen=True):
    result: Result


SHARED_EVENTS = (TurnBegan, CardMoved, Shuffled, CardsShown, TraitChanged, Explained, GameEnded)

VIEWERS: tuple[Viewer, ...] = (0, 1, None)


def _common(first: Any, second: Any, whole: Any) -> Any:
    """What both seats' tellings have in them. A card goes by its tag in the whole telling."""
    if first == second == whole:
        return whole
    if isinstance(whole, CardView):
        return whole if first.tag and second.tag else CardView(whole.back)
    if not type(first) is type(second) is type(whole):
        return None
    if isinstance(whole, msgspec.Struct):
        values = map(_common, *map(msgspec.structs.astuple, (first, second, whole)))
        return type(whole)(**dict(zip(whole.__struct_fields__, values, strict=True)))
    return tuple(map(_common, first, second, whole)) if isinstance(whole, tuple) else None


class Log:
    """Every event in three tellings: for each seat, and for someone who sees all."""

    __slots__ = ("entries",)

    def __init__(self) -> None:
        self.entries: list[tuple[Event, ...]] = []

    def __len__(self) -> int:
        return len(self.entries)

    def told(self, viewer: Viewer, at: int) -> Event:
        if viewer == ONLOOKER:
            event: Event = _common(*(self.told(each, at) for each in VIEWERS))
            return event
        return self.entries[at][VIEWERS.index(viewer)].in_context(self, viewer, at)

    def seen_by(self, viewer: Viewer, since: int = 0) -> list[Event]:
        return [self.told(viewer, at) for at in range(len(self))[since:]]

    def before(self, viewer: Viewer, at: int) -> Iterator[Event]:
        """The events before one, the nearest first, as they were logged."""
        return (self.entries[n][VIEWERS.index(viewer)] for n in reversed(range(at)))

    def after(self, viewer: Viewer, at: int) -> Iterator[Event]:
        """The events after one, as they were logged."""
        return (self.entries[n][VIEWERS.index(viewer)] for n in range(at + 1, len(self)))
