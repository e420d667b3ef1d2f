"""Tunes as text: `D5:1.5 A4:.5 -:2 |` is two notes and a rest, in beats, and a bar line.

A note may end in `~` (shaken), `^` (pressed up from the string below) or `*` (tremolo).
"""

import re
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

BEATS = 4

Scale = frozenset[int]

_LETTERS = {"C": 0, "D": 2, "Eb": 3, "F": 5, "G": 7, "A": 9, "Bb": 10}
_WORD = re.compile(r"(?P<name>[^:]+):(?P<beats>[\d.]+)(?P<ornament>[~^*]?)")

HIRAJOSHI: Scale = frozenset(_LETTERS[name] for name in ("D", "Eb", "G", "A", "Bb"))
"""The koto's usual tuning. Counted from D it is the miyako-bushi scale."""
MINYO: Scale = frozenset(_LETTERS[name] for name in ("D", "F", "G", "A", "C"))
"""The scale of folk songs and festivals."""


class Mark(NamedTuple):
    start: float
    beats: float
    name: str
    ornament: str


def note(name: str) -> int:
    return _LETTERS[name[:-1]] + 12 * (int(name[-1]) + 1)


def notes(names: str) -> list[int]:
    return [note(name) for name in names.split()]


def rising(scale: Scale, first: str, length: int) -> list[int]:
    return list(islice((each for each in count(note(first)) if each % 12 in scale), length))


def marks(tune: str) -> Iterator[Mark]:
    """All but the rests, with their starts in beats."""
    for number, bar in enumerate(tune.split("|")):
        at = 0.0
        for word in bar.split():
            if (found := _WORD.fullmatch(word)) is None:
                raise ValueError(f"{word!r} is not a note, in the bar {bar.strip()!r}")
            if found["name"] != "-":
                start = number * BEATS + at
                yield Mark(start, float(found["beats"]), found["name"], found["ornament"])
            at += float(found["beats"])
        if at != BEATS:
            raise ValueError(f"the bar {bar.strip()!r} has {at:g} beats, not {BEATS}")
