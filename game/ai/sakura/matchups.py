"""What goddesses are worth together and against each other, judged by their printed cards.

Only attacks and reactions are read. A goddess who wins by her text alone is underrated.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import sqrt
from typing import NamedTuple

from game.sakura.decks.figures import CONTESTED, DISTANCES
from game.sakura.decks.rankings import rankings
from game.sakura.rules.attack_stats import (
    NO_NORMAL_REACTIONS,
    NO_REACTIONS,
    NO_REACTIONS_OF_TYPE,
    NO_SPECIAL_REACTIONS,
    TRACKING,
    UNAVOIDABLE,
    AttackStats,
    parse_stats,
    range_text,
)
from game.sakura.rules.faces import NORMAL, Face, Goddess

Pair = Sequence[Goddess]

_AURA_A_LIFE = 2
_NO_CHOICE = 1.25
"""An attack with a "-" is worth more than its one number, since it cannot be taken otherwise."""
_ONCE_A_GAME = 0.35
_TAKES_A_TURN = 0.6
_EACH_STEP_OUT = 0.8
"""How much of its worth a distance keeps for each step that it lies from the contested ones."""
_BLUNTED = 0.3
"""How much of an attack is lost to a pair that always has an answer."""


class Blow(NamedTuple):
    """One attack of a form, at one distance."""

    stats: AttackStats
    distance: int
    weight: float


def harm(stats: AttackStats) -> float:
    """In aura. The defender takes whichever side costs less."""
    life = None if stats.life is None else stats.life * _AURA_A_LIFE
    sides = [side for side in (stats.aura, life) if side is not None]
    return min(sides, default=0) * (_NO_CHOICE if len(sides) == 1 else 1)


def ease(distance: int) -> float:
    """How readily a distance is held."""
    return _EACH_STEP_OUT ** min(abs(distance - each) for each in CONTESTED)


def stops(reaction: Face, blow: Blow) -> float:
    """From 0 to 1. A reaction that only steps is no use unless the step leaves the range."""
    by_class = NO_NORMAL_REACTIONS if reaction.back == NORMAL else NO_SPECIAL_REACTIONS
    stats = blow.stats
    if stats.keywords & {NO_REACTIONS, by_class, NO_REACTIONS_OF_TYPE.get(reaction.type)}:
        return 0.0
    if reaction.stats is not None:
        return float(blow.distance in reaction.stats.range)
    if steps := reaction.sidesteps:
        escapes = any(blow.distance + step not in stats.range for step in steps)
        return float(escapes and stats.keywords.isdisjoint((UNAVOIDABLE, TRACKING)))
    return 0.5


def share_stopped(reaction: Face, attackers: Pair) -> float:
    """How much of what some goddesses throw a reaction can be played against to some effect."""
    return sum(_share_stopped(reaction, form) for form in attackers) / len(attackers)


def firepower(pair: Pair) -> list[float]:
    """The harm that a pair is likely to bring, at each distance."""
    return [sum(each) for each in zip(*map(_firepower, pair), strict=True)]


def strength(pair: Pair) -> float:
    """Against anyone. It is highest where both goddesses attack from the same distance."""
    together = max(
        ease(distance) * sum(sqrt(_firepower(form)[distance]) for form in pair)
        for distance in DISTANCES
    )
    return together + sqrt(sum(weight for form in pair for _, weight in _reactions(form))) / 2


def edge(mine: Pair, theirs: Pair) -> float:
    """Above 0 if the first pair is favoured. Each is taken to get its way half of the time."""
    leads = [
        ease(distance) * (sqrt(ours) - sqrt(others))
        for distance, ours, others in zip(
            DISTANCES, _landing(mine, theirs), _landing(theirs, mine), strict=True
        )
    ]
    return (max(leads) + min(leads) + strength(mine) - strength(theirs)) / 2


def _landing(pair: Pair, defenders: Pair) -> list[float]:
    answers = sum(
        weight * share_stopped(face, pair)
        for form in defenders
        for face, weight in _reactions(form)
    )
    return [each * (1 - _BLUNTED * min(1.0, answers)) for each in firepower(pair)]


def _use(form: Goddess, face: Face) -> float:
    """How often a card is played: it must be picked, and then drawn or paid for."""
    often, slow = 1.0 if face.back == NORMAL else _ONCE_A_GAME, face.subtype == "full_power"
    return rankings().merit(form, face) * often * (_TAKES_A_TURN if slow else 1)


def _attack_stats(face: Face) -> Iterator[AttackStats]:
    if face.stats and (usual := rankings().usual_damage.get(face.id)):
        yield parse_stats(range_text(face.stats.range), usual, face.stats.keywords)
    for side in filter(None, (face, face.reverse)):
        yield from filter(None, (side.stats, *side.attacks))


def _hardest(face: Face) -> dict[int, AttackStats]:
    """A card's hardest attack at each distance where it does any harm."""
    all_stats = sorted(filter(harm, _attack_stats(face)), key=harm)
    return {at: stats for stats in all_stats for at in stats.range if at in DISTANCES}


@cache
def _blows(form: Goddess) -> list[Blow]:
    return [
        Blow(stats, distance, _use(form, face) * harm(stats))
        for face in form.pool
        for distance, stats in _hardest(face).items()
    ]


@cache
def _firepower(form: Goddess) -> list[float]:
    return [sum(b.weight for b in _blows(form) if b.distance == each) for each in DISTANCES]


@cache
def _reactions(form: Goddess) -> list[tuple[Face, float]]:
    return [(face, _use(form, face)) for face in form.pool if face.subtype == "reaction"]


@cache
def _share_stopped(reaction: Face, form: Goddess) -> float:
    fire = _firepower(form)
    # She attacks mostly from where she is strong.
    likely = [(b, b.weight * ease(b.distance) * fire[b.distance]) for b in _blows(form)]
    total = sum(weight for _, weight in likely)
    return sum(stops(reaction, blow) * weight for blow, weight in likely) / total if total else 0.0
