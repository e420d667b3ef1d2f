"""Changing the numbers of a position, and writing it in few words."""

from typing import Any

from game.devtools.mining.self_play import Start
from game.engine.edition import Edition
from game.engine.reading import InputError
from game.engine.starts import differing, start_table
from game.sakura.rules.board import AURA_CAP

_ALWAYS_WRITTEN = ("goddesses", "life", "aura", "flare", "distance")


def with_life(start: Start, life: int) -> Start:
    """Seat b's. The tokens that it loses go to the dust, in a game that has any."""
    dust = {"dust": start["dust"] + start["b"]["life"] - life} if "dust" in start else {}
    return start | dust | {"b": start["b"] | {"life": life}}


def with_aura(start: Start, aura: int) -> Start:
    """Seat b's, as nearly as it can be. The dust makes up the difference."""
    side = start["b"]
    aura = max(0, min(aura, AURA_CAP - side.get("ice", 0), side["aura"] + start["dust"]))
    return start | {"dust": start["dust"] + side["aura"] - aura, "b": side | {"aura": aura}}


def turned_round(start: Start) -> Start:
    """From the other seat."""
    return start_table(_values(start), 1)


def compact(edition: Edition, start: Start) -> Start:
    """Without the keys that say only what the position would have anyway."""

    def facts(values: dict[str, Any]) -> Any:
        return edition.facts(edition.rules(edition.position(start_table(values, 0))))

    values = _values(start)
    whole = facts(values)
    for key in [key for key in values if not key.endswith(_ALWAYS_WRITTEN)]:
        fewer = {other: value for other, value in values.items() if other != key}
        try:
            is_same = not differing(whole, facts(fewer))
        except InputError:
            is_same = False
        if is_same and (key != "seed" or start["phase"] == "main"):
            values = fewer
    return start_table(values, 0)


def _values(start: Start) -> dict[str, Any]:
    shared = {key: value for key, value in start.items() if key not in ("a", "b")}
    return shared | {f"{seat}.{key}": value for seat in "ab" for key, value in start[seat].items()}
