"""What a side's goddesses have stored up or built, at the worth that they declare."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from game.sakura.catalogue import catalogue
from game.sakura.rules.board import LIFE, SET_ASIDE
from game.sakura.rules.declarations import (
    CardCounter,
    GoddessArea,
    GoddessTrait,
    GoddessZone,
    KeptBy,
    Worth,
)
from game.sakura.rules.faces import Face, Goddess
from game.sakura.rules.state import DuelState

_Count = Callable[[DuelState], int]
_A_CARD_WON = Worth("upgrades", 0.5, most=1)


def stores_and_upgrades(state: DuelState, seat: int) -> tuple[float, float]:
    stores = upgrades = 0.0
    for (term, each, most), count in _valued(state.goddesses, seat):
        if term == "stores":
            stores += each * min(most, count(state))
        else:
            upgrades += each * min(most, count(state))
    return stores, upgrades


def life_ahead(state: DuelState, seat: int) -> int:
    """A seat's life, less whatever a mechanism has already doomed."""
    life = state.tokens[LIFE[seat]]
    for forecast in _forecasts(state.goddesses):
        life = forecast(state, seat, life)
    return life


@lru_cache(64)
def _forecasts(
    pairs: tuple[tuple[Goddess, ...], ...],
) -> list[Callable[[DuelState, int, int], int]]:
    scripts = (catalogue().scripts[her] for her in sorted({g.base for two in pairs for g in two}))
    return [script.life_ahead for script in scripts if script.life_ahead]


@lru_cache(64)
def _valued(pairs: tuple[tuple[Goddess, ...], ...], seat: int) -> list[tuple[Worth, _Count]]:
    own = [trait for goddess in pairs[seat] for trait in goddess.traits]
    theirs = (trait for goddess in pairs[1 - seat] for trait in goddess.traits)
    lent = [
        trait for trait in theirs if trait.kept_by is not KeptBy.HER_PLAYER and trait not in own
    ]
    found = [(trait.worth, _points(trait, seat)) for trait in own + lent if trait.worth]
    return found + [each for goddess in pairs[seat] for each in _holdings(goddess, seat)]


def _holdings(goddess: Goddess, seat: int) -> Iterator[tuple[Worth, _Count]]:
    yield from ((zone.worth, _cards(zone, seat)) for zone in goddess.zones if zone.worth)
    yield from ((area.worth, _tokens(area, seat)) for area in goddess.areas if area.worth)
    yield from ((kind.worth, _counted(kind, seat)) for kind in goddess.counters if kind.worth)
    for worth, count in catalogue().scripts[goddess.base].appraisals:
        yield worth, _appraised(count, seat)
    for face, zone in goddess.kit:
        if zone is SET_ASIDE and face.cost is None and face.type != "undefined":
            yield _A_CARD_WON, _won(face, seat)


def _points(trait: GoddessTrait[Any], seat: int) -> _Count:
    if isinstance(trait.default, str):
        return lambda state: state.trait(trait, seat) != trait.default
    return lambda state: state.trait(trait, seat) - trait.default


def _cards(zone: GoddessZone, seat: int) -> _Count:
    return lambda state: len(state.piles(zone, seat))


def _tokens(area: GoddessArea, seat: int) -> _Count:
    return lambda state: state.tokens[area.spots[seat]]


def _counted(counter: CardCounter, seat: int) -> _Count:
    return lambda state: sum(
        [state.counters.get((card, counter), 0) for card in state.piles(counter.zone, seat)]
    )


def _appraised(count: Callable[[DuelState, int], int], seat: int) -> _Count:
    return lambda state: count(state, seat)


def _won(face: Face, seat: int) -> _Count:
    return lambda state: all(card.face is not face for card in state.piles(SET_ASIDE, seat))
