"""What some cards add up to: the distances that they reach, and the flare that they need."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Literal, NamedTuple

from game.sakura.rules.attack_stats import AttackStats
from game.sakura.rules.board import DISTANCE_CAP
from game.sakura.rules.faces import SPECIAL, Face

Way = Literal["normal", "open", "generated", "special"]
"""How a card reaches a distance. `open` is by the second side of a card that has two."""

WAYS: tuple[Way, ...] = ("normal", "open", "generated", "special")
DISTANCES = range(DISTANCE_CAP + 1)
CONTESTED = range(2, 6)
"""Where most of a duel is fought: basic actions lead to 2, and few decks can hold beyond 5."""


class Reach(NamedTuple):
    face: Face
    way: Way


class Flare(NamedTuple):
    total: int
    is_estimate: bool
    """Some special's text changes its cost, and it is counted at what it usually comes to."""


@cache
def reach_of(face: Face) -> Mapping[int, Way]:
    """The distances at which a card attacks, each with the most direct way that it does."""
    sides = [side for side in (face, face.reverse) if side]
    own: Way = "special" if face.back == SPECIAL else "normal"
    all_stats: list[tuple[AttackStats, Way]] = [
        (side.stats, own if side is face else "open")
        for side in sides
        if side.stats and not _is_harmless(side, side.stats)
    ]
    all_stats += [(stats, "generated") for side in sides for stats in side.attacks]
    return {at: way for stats, way in reversed(all_stats) for at in stats.range if at in DISTANCES}


def _is_harmless(side: Face, stats: AttackStats) -> bool:
    """The idle side of a two-sided card."""
    return bool(side.other_range) and (stats.aura, stats.life) == (0, 0)


def coverage(cards: Iterable[Face]) -> list[list[Reach]]:
    """For each distance from 0 to 10, the cards that attack there."""
    reaches = [(face, reach_of(face)) for face in cards]
    return [
        [Reach(face, way) for way in WAYS for face, ways in reaches if ways.get(distance) == way]
        for distance in DISTANCES
    ]


def usual_cost(face: Face) -> int:
    return (face.cost or 0) if face.usual_cost is None else face.usual_cost


def flare_needed(cards: Iterable[Face]) -> Flare:
    """To play each special once."""
    specials = [face for face in cards if face.back == SPECIAL]
    varies = any(face.usual_cost is not None for face in specials)
    return Flare(sum(map(usual_cost, specials)), varies)
