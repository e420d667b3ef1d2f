"""Markers on the distance and on the sides' areas: where they are, and the room that they take."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from game.engine.hooks import Listener, Query
from game.engine.zones import SEATS
from game.sakura.rules.board import AURA, AURA_CAP, Area
from game.sakura.rules.declarations import GoddessTrait, KeptBy, Marker
from game.sakura.rules.hooks import (
    AURA_LIMIT,
    CURRENT_DISTANCE,
    DISTANCE_LIMIT,
    DISTANCE_SUPPLY,
    Amount,
)
from game.sakura.rules.state import DuelState

if TYPE_CHECKING:
    from game.sakura.rules.card_context import Play
    from game.sakura.rules.duel import Duel

Dormant = tuple[Callable[[DuelState, int], bool], Listener]

_EFFECTS: dict[Query[Amount], Callable[[Marker], int]] = {
    CURRENT_DISTANCE: lambda marker: marker.step,
    DISTANCE_SUPPLY: lambda marker: -marker.pins,
    DISTANCE_LIMIT: lambda marker: -(marker.fills and marker.on == "distance"),
    AURA_LIMIT: lambda marker: -(marker.fills and marker.on == "aura"),
}
"""What one marker adds to each value."""


def placed(state: DuelState) -> Iterator[tuple[GoddessTrait[int], Marker, int, int]]:
    """The markers on the table: each trait that has any, with its holder and how many."""
    for seat in SEATS:
        for trait in state.goddess_traits(seat):
            if trait.marker and (count := state.trait(trait, seat)):
                yield trait, trait.marker, seat, count


def filled(state: DuelState, area: Area) -> int:
    """How many of an area's spaces hold markers."""
    return sum([n for _, each, seat, n in placed(state) if each.fills and each.area(seat) is area])


def aura_capacity(duel: "Duel", seat: int) -> int:
    """The spaces of an aura, which its tokens and any markers that fill one share."""
    if not duel.hears(AURA_LIMIT):
        return AURA_CAP
    limit = duel.query(AURA_LIMIT, Amount(seat, AURA_CAP))
    return max(0, limit.base + limit.added + filled(duel.state, AURA[seat]))


def aura_room(duel: "Duel", seat: int) -> int:
    """An aura's free spaces. With none it is full, and it may be over its cap [A 13-3-1]."""
    state = duel.state
    return aura_capacity(duel, seat) - state.tokens[AURA[seat]] - filled(state, AURA[seat])


def listeners(traits: Sequence[GoddessTrait[int]]) -> Iterator[Dormant]:
    """The part of her mechanism that makes her markers count, and sleeps while there are none."""
    for query, effect in _EFFECTS.items():
        bearing = [(t, t.marker, by) for t in traits if t.marker and (by := effect(t.marker))]
        if bearing:
            yield _listener(query, bearing)


def _listener(
    query: Query[Amount], bearing: Sequence[tuple[GoddessTrait[int], Marker, int]]
) -> Dormant:
    keys = [
        [
            trait.keys[holder]
            for trait, _, _ in bearing
            for holder in ((seat,) if trait.kept_by is KeptBy.HER_PLAYER else SEATS)
        ]
        for seat in SEATS
    ]

    def awake(state: DuelState, seat: int) -> bool:
        return any(map(state.traits.get, keys[seat]))

    def adjust(play: "Play", amount: Amount) -> None:
        state = play.duel.state
        for trait, marker, by in bearing:
            for holder in _counted_by(state, trait, play.seat):
                if query is not AURA_LIMIT or marker.area(holder) is AURA[amount.seat]:
                    amount.added += by * state.trait(trait, holder)

    return awake, Listener(query, adjust)


def _counted_by(state: DuelState, trait: GoddessTrait[int], seat: int) -> tuple[int, ...]:
    """Whose markers a seat's mechanism answers for. If both have her, none must count twice."""
    if trait.kept_by is KeptBy.HER_PLAYER:
        return (seat,)
    having = [s for s in SEATS if any(trait in her.traits for her in state.goddesses[s])]
    return SEATS if having[:1] == [seat] else ()
