"""What a review needs from a game in order to see habits in it. All of it is one seat's view."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from game.engine.decisions import Move
from game.engine.events import Event
from game.engine.words import Value

NEVER_ATTACKING = "never-attacking"


class Faced(NamedTuple):
    """A decision that the seat made."""

    kind: str
    move: Move
    options: tuple[Move, ...]
    view: Any
    events: Sequence[Event]
    """From the answer to the end of the turn."""


class Passage(NamedTuple):
    """One turn, which may be either seat's."""

    seat: int
    faced: Sequence[Faced]
    events: Sequence[Event]
    end: Any
    """The view once the turn is over."""
    sequel: Sequence[Event]
    """The events of the next turn."""


Cure = Callable[[Sequence[Move], Any], bool]
"""Whether a line is free of a habit, from the seat's moves and the view that they lead to."""


class Sign(NamedTuple):
    """Something done that may be a habit."""

    habit: str
    faced: Faced
    cure: Cure | None
    """It counts only if the search prefers a line that passes this. With none, it is plain fact."""
    values: Mapping[str, Value] = {}
    """For the blanks of the habit's sentence."""


class Deeds(NamedTuple):
    """What a seat did in some events."""

    attacked: bool
    life_taken: int
    card: str | None
    """Of the cards that it played, the one that mattered most."""


class Chronicle(NamedTuple):
    habits: Mapping[str, int]
    """By id, in how many turns of one game each must show before it is called a habit."""
    signs: Callable[[Passage], Iterable[Sign]]
    deeds: Callable[[Sequence[Event], int], Deeds]


def begins_with(*moves: Move) -> Cure:
    return lambda line, _: line[0] in moves


def begins_otherwise(move: Move) -> Cure:
    return lambda line, _: line[0] != move


def includes(moves: Iterable[Move]) -> Cure:
    wanted = frozenset(moves)
    return lambda line, _: not wanted.isdisjoint(line)


def avoids(moves: Iterable[Move]) -> Cure:
    unwanted = frozenset(moves)
    return lambda line, _: unwanted.isdisjoint(line)
