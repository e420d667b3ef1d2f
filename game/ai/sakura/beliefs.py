"""Where the cards that a seat cannot see may be. The chances are those of a redeal."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from game.engine.zones import SEATS, Place, Zone
from game.sakura.rules.declarations import GoddessZone
from game.sakura.rules.faces import Card, Face, Goddess
from game.sakura.rules.state import DuelState

HiddenPiles = tuple[tuple[Place, tuple[Card, ...]], ...]
_Pairs = tuple[tuple[Goddess, ...], ...]
_Kind = tuple[int, str]
"""An owner and a back. Unknown cards of one kind cannot be told apart."""


@dataclass(frozen=True, slots=True, eq=False)
class Belief:
    """Of one side's hidden piles. Equal beliefs are mostly one object, which makes a cheap key."""

    chances: list[tuple[Face, Zone, float]]
    on_top: list[tuple[Face, Zone, int]]
    """The known cards of ordered piles, and how many lie above each."""
    unproven: list[tuple[Face, float]]
    """The cards that may not have been picked at all, with the chance that they were."""


class _Knowledge(NamedTuple):
    """All that a seat knows of one side's hidden piles, which is alike in all its worlds."""

    placed: tuple[tuple[Card, Place, int], ...]
    """With their depth, in an ordered pile."""
    unplaced: frozenset[tuple[Card, bool, Place | None]]
    """Whether each has been seen, and the sealed place that it must be in."""
    slots: frozenset[tuple[tuple[Place, _Kind], int]]
    """How many unknown cards of each kind each place holds."""


def beliefs(state: DuelState, viewer: int, hidden: HiddenPiles) -> list[Belief]:
    """By seat. `hidden` are the piles that the viewer cannot look at."""
    tags = state.piles.acquaintance(viewer, chain.from_iterable([pile for _, pile in hidden]))
    return _beliefs(state.goddesses, hidden, tags)


@lru_cache(512)
def _beliefs(pairs: _Pairs, hidden: HiddenPiles, tags: tuple[int | None, ...]) -> list[Belief]:
    placed, tag, stocks = [], iter(tags), _stock_homes(pairs)
    unplaced: dict[_Kind, list[tuple[Card, bool, Place | None]]] = defaultdict(list)
    slots: dict[tuple[Place, _Kind], int] = defaultdict(int)
    for place, pile in hidden:
        sealed = place if place.zone.sealed else None
        for depth, card in enumerate(pile):
            if seen := next(tag):
                placed.append((card, place, depth * place.zone.ordered))
                continue
            kind = (card.owner, card.face.back)
            slots[place, kind] += 1
            in_stock = card.face in stocks
            unplaced[kind].append((card, True, None) if in_stock else (card, seen == 0, sealed))
    found = []
    for seat in SEATS:  # Cards of one kind can lie on both sides, as poisons do.
        kinds = {kind for place, kind in slots if place.seat == seat}
        known = _Knowledge(
            tuple([each for each in placed if each[1].seat == seat]),
            frozenset(chain.from_iterable([unplaced[kind] for kind in kinds])),
            frozenset([slot for slot in slots.items() if slot[0][1] in kinds]),
        )
        found.append(_belief(pairs, seat, known))
    return found


@lru_cache(512)
def _belief(pairs: _Pairs, seat: int, known: _Knowledge) -> Belief:
    found = Belief(
        [(card.face, place.zone, 1) for card, place, _ in known.placed],
        [(card.face, place.zone, at) for card, place, at in known.placed if place.zone.ordered],
        [],
    )
    stocks, slots = _stock_homes(pairs), sorted(known.slots, key=lambda slot: slot[0][0].key)
    unplaced = sorted(known.unplaced, key=lambda each: each[0].index)
    alike: dict[tuple[Place | None, _Kind], list[tuple[Face, float | None]]] = defaultdict(list)
    for card, seen, sealed in unplaced:
        present: float | None = 1 if seen else None
        if home := stocks.get(card.face):
            stock = [each for each, _, _ in unplaced if stocks.get(each.face) is home]
            stayed = sum(count for (place, _), count in slots if place.zone is home) / len(stock)
            found.chances.append((card.face, home, stayed))
            present = 1 - stayed
        alike[sealed, (card.owner, card.face.back)].append((card.face, present))
    for (sealed, kind), cards in alike.items():
        inside = [
            (place, count)
            for (place, held), count in slots
            if held == kind and not place.zone.outside
            if (place is sealed if sealed else not place.zone.sealed)
        ]
        room = sum(count for _, count in inside)
        own = [(place.zone, count / room) for place, count in inside if place.seat == seat]
        for face, chance in _presence(cards, room) if own else ():
            found.chances.extend([(face, zone, chance * share) for zone, share in own])
            if chance < 1:
                found.unproven.append((face, chance))
    return found


def _presence(cards: list[tuple[Face, float | None]], room: int) -> Iterator[tuple[Face, float]]:
    """A card that has been seen is in the game. The unseen ones share the other slots."""
    unseen = sum(present is None for _, present in cards)
    share = (room - round(sum(present or 0 for _, present in cards))) / max(1, unseen)
    return ((face, share if present is None else present) for face, present in cards)


@lru_cache(64)
def _stock_homes(pairs: _Pairs) -> dict[Face, Zone]:
    """Of a stock, the opponent knows how many cards have left but not which."""
    kit = (each for pair in pairs for her in pair for each in her.kit)
    return {face: zone for face, zone in kit if isinstance(zone, GoddessZone) and zone.own_stock}
