"""All that can be set in a duel, found from the goddesses' declarations."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

import msgspec

from game.editing.arranger import FLAG, TURN_SETTINGS
from game.editing.draft import CardAt, Draft, Setting, counts, key_for, seat_of
from game.editing.sakura import layout
from game.engine.state import Trait
from game.engine.zones import SEATS, Audience
from game.sakura import declared_keys, positions
from game.sakura.automa.kit import QUEUE, STRANDED
from game.sakura.catalogue import catalogue
from game.sakura.rules import board
from game.sakura.rules.declarations import (
    CARD_LIST,
    CappedArea,
    GoddessTrait,
    GoddessZone,
    ScenarioKey,
    holds_seals,
)
from game.sakura.rules.faces import SPECIAL
from game.sakura.rules.state import DuelState

_TOKENS = counts(0, positions.MAX_TOKENS)


def settings(state: DuelState) -> list[Setting]:
    found = [*TURN_SETTINGS, *_areas(state), Setting("turn_start_distance", _TOKENS, "distance")]
    for seat in SEATS:
        found.append(Setting(key_for(seat, "vigor"), counts(0, board.VIGOR_CAP)))
        found.append(Setting(key_for(seat, "flinch"), FLAG))
        for trait in declared_keys.keyed_traits(state, seat):
            if trait.audience is not Audience.NOBODY and (choices := _choices(trait)):
                marker = trait.marker if isinstance(trait, GoddessTrait) else None
                found.append(Setting(trait.keys[seat], choices, marker and marker.term))
    for key, (declared, _) in declared_keys.scenario_keys(state).items():
        if declared.lay is not None and (choices := _key_choices(state, declared)):
            found.append(Setting(key, choices, lists_cards=declared.kind == CARD_LIST))
    return list({setting.key: setting for setting in found}.values())


def card_settings(state: DuelState, draft: Draft, at: CardAt) -> list[Setting]:
    seat, zone = seat_of(at.place), layout.zone_at(state, at.place)
    piece, pair = draft.piece(at), state.goddesses[seat]
    found = []
    is_special = catalogue().faces[piece.card].back == SPECIAL
    if (
        zone in (board.ENHANCEMENTS, STRANDED)
        or (is_special and zone in (board.USED, board.SPECIALS, QUEUE))
        or (isinstance(zone, GoddessZone) and zone.counts_tokens)
    ):
        found.append(Setting(layout.TOKENS, _TOKENS, "token", at, holds_tokens=True))
    counters = (each for her in pair for each in her.counters if each.zone is zone)
    found += (Setting(each.name, _TOKENS, each.term, at) for each in counters)
    if zone in board.FACE_UP and (marks := [mark for her in pair for mark in her.marks]):
        found.append(Setting(layout.MARKED, ("", *marks), card=at))
    if holds_seals(zone):
        found.append(Setting(layout.UNDER, tuple(layout.hosts(draft)), "seal", at))
    return found


def _areas(state: DuelState) -> Iterator[Setting]:
    """A goddess's own tokens that are set nowhere lie in the first area of their supply."""
    supplies = [
        [area.spots[seat] for area in counter.supply] for seat, counter in state.supplied_counters()
    ]
    for area in state.areas():
        if all(area is not supply[0] for supply in supplies):
            most = area.capacity if isinstance(area, CappedArea) else positions.MAX_TOKENS
            choices = counts(0, board.DISTANCE_CAP if area is board.DISTANCE else most)
            common = all(area not in supply for supply in supplies)
            yield Setting(area.key, choices, holds_tokens=common)


def _choices(trait: Trait[Any]) -> tuple[Any, ...]:
    if isinstance(trait.default, tuple):
        sizes = range(len(trait.choices) + 1) if trait.choices else ()
        return tuple(list(some) for size in sizes for some in combinations(trait.choices, size))
    return trait.choices or _of_kind(type(trait.default))


def _key_choices(state: DuelState, declared: ScenarioKey) -> tuple[Any, ...]:
    if declared.kind != CARD_LIST:
        return _of_kind(declared.kind)
    homes = {her.base for pair in state.goddesses for her in pair}
    return tuple(face.id for face in catalogue().faces.values() if face.home in homes)


def _of_kind(kind: Any) -> tuple[Any, ...]:
    """The values of a type, or none if they cannot be listed."""
    match msgspec.inspect.type_info(kind):
        case msgspec.inspect.BoolType():
            return FLAG
        case msgspec.inspect.IntType(ge=least, le=most):
            return counts(least or 0, positions.MAX_TOKENS if most is None else most)
        case msgspec.inspect.LiteralType(values=values):
            return values
    return ()
