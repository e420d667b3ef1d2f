"""The points at which cards and lasting effects take part in the rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from game.engine.zones import Card, Zone

T = TypeVar("T")


@dataclass(frozen=True, slots=True, eq=False)
class Trigger(Generic[T]):
    """Something happened. A listener is an effect: it may change the state and ask questions."""

    name: str


@dataclass(frozen=True, slots=True, eq=False)
class Query(Generic[T]):
    """A value is being read. A listener is a plain function that adjusts it and nothing else."""

    name: str


Hook = Trigger[Any] | Query[Any]


class Listener(NamedTuple):
    hook: Hook
    run: Callable[[Any, Any], Any]
    when: Callable[[Any, Any], bool] | None = None
    quiet: bool = False
    """Its place among simultaneous quiet effects makes no difference."""
    instant: bool = False
    """It only notes what has just happened, so it goes first and nobody is asked about that."""


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    """Text that applies without a card on the table: a delayed effect or a goddess's mechanism."""

    name: str
    listeners: list[Listener] = field(default_factory=list)
    dormant: list[tuple[Callable[[Any, int], bool], Listener]] = field(default_factory=list)
    """Listeners that count only while a test of the state's traits holds for the seat."""


class Lasting(NamedTuple):
    """A rule in force for a seat. It is plain data, so it outlives its card and can be stored."""

    rule: Rule
    seat: int
    until: str
    card: Card[Any] | None = None
    amount: int = 0


HookIndex = Mapping[Zone, Mapping[str, Sequence[Listener]]]
"""For each zone in which some card of a match has text, the listeners by card id."""


def index_hooks(listeners: Iterable[tuple[str, Zone, Listener]]) -> HookIndex:
    index: dict[Zone, dict[str, list[Listener]]] = {}
    for face, zone, listener in listeners:
        index.setdefault(zone, {}).setdefault(face, []).append(listener)
    return index
