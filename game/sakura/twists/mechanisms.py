"""What a twist may count and do of the goddesses' own mechanisms, as they declare it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.engine.zones import Audience
from game.sakura.catalogue import catalogue
from game.sakura.rules.declarations import GoddessArea, GoddessTrait, GoddessZone
from game.sakura.rules.side import Side
from game.sakura.rules.turn_state import Effect

Counter = Callable[[Side], int | None]
"""None is no figure at all, which meets no bounds."""


def counters() -> dict[str, Counter]:
    """Only what both players know: a hidden pile's size is open, and a secret trait is not."""
    cards = catalogue()
    found: dict[str, Counter] = {}
    found |= {name: partial(_cards_in, zone) for name, zone in cards.zones.items()}
    found |= {name: partial(_tokens_in, area) for name, area in cards.areas.items()}
    for name, trait in cards.traits.items():
        has_numbers = any(isinstance(each, int) for each in (trait.default, *trait.choices))
        if trait.audience is Audience.BOTH and has_numbers:
            found[name] = partial(_value_of, trait)
    for script in cards.scripts.values():
        found |= script.twist_counts
    return found


def acts() -> dict[str, Effect]:
    scripts = catalogue().scripts.values()
    return {name: act for script in scripts for name, act in script.twist_acts.items()}


def _cards_in(zone: GoddessZone, side: Side) -> int | None:
    return len(side.pile(zone)) if side.has(zone) else None


def _tokens_in(area: GoddessArea, side: Side) -> int | None:
    spot, state = area.spots[side.seat], side.duel.state
    return state.tokens[spot] if spot in state.goddess_areas() else None


def _value_of(trait: GoddessTrait[Any], side: Side) -> int | None:
    """A flag counts as 0 or 1."""
    value = side.trait(trait)
    is_kept = trait in side.duel.state.seat_traits(side.seat)
    return int(value) if is_kept and isinstance(value, int) else None
