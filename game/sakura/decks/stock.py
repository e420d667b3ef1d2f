"""The cards of a stock deck: those whose printed numbers work from the same distance.

A campaign file that lists no cards means these, so what is picked here must not change. Better
decks are the network's business, in `game/ai/sakura/deck_building.py`.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from game.engine.reading import convert, located, read_toml
from game.resources import ASSETS
from game.sakura.decks.figures import reach_of, usual_cost
from game.sakura.rules.faces import NORMAL, Face, Goddess

_HOMES = (4, 3, 5, 2, 6, 1)
"""The distances that a deck may be built around. Of equals, the earlier is easier to hold."""
_BY_STEPS_AWAY = (0.4, 0.2, -0.15, -0.35)
"""What an attack gains or loses by how far from home its range lies."""
_FIRST_REACTION = 0.3
_ENOUGH_ATTACKS = 4
_EACH_NEEDED_ATTACK = 0.5
_EACH_FULL_POWER = -0.35
_FLARE_BUDGET = 12
_EACH_FLARE_OVER = -0.2


def stock_cards(
    pair: Sequence[Goddess], allowed: Sequence[Face], sizes: Mapping[str, int]
) -> list[Face]:
    merits = {
        face: max(_merit(form, face) for form in pair if face in form.pool) for face in allowed
    }
    return max((_around(home, merits, sizes) for home in _HOMES), key=lambda built: built[0])[1]


def _merit(form: Goddess, face: Face) -> float:
    """From 1 for the form's first card of its class, down to 0. An unlisted card is middling."""
    keys = _preferences().get(form.id, {}).get(face.back, [])
    return 1 - keys.index(face.key) / len(keys) if face.key in keys else 0.5


@cache
def _preferences() -> dict[str, dict[str, list[str]]]:
    path = ASSETS / "decks" / "sakura-stock.toml"
    with located(path):
        return convert(read_toml(path), dict[str, dict[str, list[str]]])


def _around(
    home: int, merits: Mapping[Face, float], sizes: Mapping[str, int]
) -> tuple[float, list[Face]]:
    """Take the best card again and again, and say what they are worth together."""
    alone = {face: merit + _range_sense(face, home) for face, merit in merits.items()}
    taken: list[Face] = []
    total = 0.0
    for back, size in sizes.items():
        for _ in range(size):
            left = [face for face in alone if face.back == back and face not in taken]
            worth = {face: alone[face] + fit for face, fit in _balances(left, taken)}
            taken.append(max(worth, key=worth.__getitem__))
            total += worth[taken[-1]]
    return total, taken


def _range_sense(face: Face, home: int) -> float:
    if not (reach := reach_of(face)):
        return 0.0
    steps = min(len(_BY_STEPS_AWAY) - 1, *(abs(distance - home) for distance in reach))
    # A special needs its distance only once.
    return _BY_STEPS_AWAY[steps] * (1 if face.back == NORMAL else 0.5)


def _balances(left: Sequence[Face], taken: Sequence[Face]) -> Iterator[tuple[Face, float]]:
    """What each card gains or loses by the company of those already taken."""
    subtypes = [each.subtype for each in taken]
    needs_attacks = sum(bool(reach_of(each)) for each in taken) < _ENOUGH_ATTACKS
    spent = sum(map(usual_cost, taken))
    for face in left:
        alike, cost = subtypes.count(face.subtype), usual_cost(face)
        worth = _EACH_FULL_POWER * alike if face.subtype == "full_power" else 0.0
        if face.subtype == "reaction" and not alike:
            worth += _FIRST_REACTION
        if needs_attacks and face.back == NORMAL and reach_of(face):
            worth += _EACH_NEEDED_ATTACK
        yield face, worth + _EACH_FLARE_OVER * max(0, min(spent + cost - _FLARE_BUDGET, cost))
