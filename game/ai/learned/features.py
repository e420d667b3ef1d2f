"""How a game describes a position to the network.

A feature is a name, which has a row of weights, or a group: a function and its arguments, which
lists further features with their amounts. A group is its own cache key, so whatever recurs from
one position to the next, such as a pile of cards, is added up only once.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from game.ai.evaluators import WeightedSum

Feature = str | tuple[Any, ...]
Parts = Iterator[tuple[Feature, float]]

TERM_AMOUNT = 0.25
"""The amount of a feature for each point of a term, many of which run up to 10."""


class Reading(NamedTuple):
    """A position as one seat knows it. The same weights read each side."""

    mover: int
    """The seat that is moving or has just ended its turn."""
    sides: tuple[list[Feature], list[Feature]]
    """The mover's features, and then the other's."""


class Senses(NamedTuple):
    """All that the network and its trainer know of a game."""

    read: Callable[[Any, int], Reading]
    lives: Callable[[Any], Sequence[float]]
    """By seat, scaled to begin at 10. Foretelling their fall teaches the network threats."""
    first_guess: WeightedSum
    """The network learns how far this is wrong. Its terms are inputs too, and the names of rows."""


def parts(group: tuple[Any, ...]) -> Parts:
    found: Parts = group[0](*group[1:])
    return found


def thermometer(name: str, count: int, most: int) -> Parts:
    """A feature for each point up to the count, so that neighbouring counts share most of them."""
    for point in range(1, min(abs(count), most) + 1):
        yield f"{name} {point if count > 0 else -point}+", 1
