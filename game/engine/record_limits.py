"""Limits on the snapshots and events of a record, which may come from a stranger.

A table draws a petal for each token and a sprite for each card, so no figure may be huge.
"""

from typing import Any

from game.engine.faults import InputError
from game.engine.languages import LANGUAGES
from game.engine.plain_text import cleaned
from game.engine.zones import SEATS

MAX_NUMBER = 999
MAX_ITEMS = 999
MAX_TEXT = 1000

_LIMITS = {"rng": 2**64, "turn": 99_999, "tag": 10**6, "tags": 10**6, "learned": 10**6}
_SEAT_KEYS = ("seat", "who", "winner")


def vet(value: Any, key: str = "") -> None:
    """`value` is plain JSON data, which was under `key`."""
    kind = type(value)
    if kind is int:
        if value not in SEATS and key in _SEAT_KEYS:
            raise InputError("fault.record.seat").at(key)
        if abs(value) > MAX_NUMBER and abs(value) > (most := _LIMITS.get(key, MAX_NUMBER)):
            raise InputError("fault.record.number", most=most).at(key)
    elif kind is str:
        if len(value) > MAX_TEXT or cleaned(value) != value:
            raise InputError("fault.record.text").at(key)
        if key not in LANGUAGES and ".." in value:  # Some words pick a picture by its name.
            raise InputError("fault.record.path").at(key)
    elif kind is list or kind is dict:
        if len(value) > MAX_ITEMS:
            raise InputError("fault.record.items", most=MAX_ITEMS).at(key)
        if kind is list:
            for item in value:
                vet(item, key)
        else:
            for name, item in value.items():
                vet(item, name)
