"""Telling when two orders of play have come to the same position."""

from typing import Any

import msgspec

from game.engine.state import State, StoredState

_TurnRecord = tuple[int, str, int | None, int]


def position_key(state: State[Any], exact: bool = False) -> bytes:
    """A state without what cannot change the outcome: who knows what, and the order of heaps."""
    stored = state.store()
    for part in msgspec.structs.astuple(stored):
        if isinstance(part, StoredState):
            part.piles.tags, part.piles.learned = [], []
            cards = state.piles.all()
            for pile in () if exact else part.piles.piles.values():
                if len(pile) > 1 and not state.piles.place(cards[pile[0]]).zone.ordered:
                    pile.sort()
    if turn_records := getattr(stored, "turn_records", None):
        turn_records[:] = _in_any_order(turn_records)
    return msgspec.json.encode(stored, order="sorted")


def _in_any_order(turn_records: list[_TurnRecord]) -> list[_TurnRecord]:
    """Of the turn's deeds, text asks the order of cards and phases, but only counts the rest."""
    ordered: list[_TurnRecord] = []
    counted: list[_TurnRecord] = []
    for record in turn_records:
        _, kind, card, _ = record
        if kind.endswith("phase"):
            ordered += sorted(counted)
            counted.clear()
        (counted if card is None and not kind.endswith("phase") else ordered).append(record)
    return ordered + sorted(counted)
