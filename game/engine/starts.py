"""Reading a scenario's `start` table, and writing one."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

import msgspec

from game.engine.edition import Cards, Counts, Fact, Facts, WordOrNumber
from game.engine.expectations import flatten
from game.engine.reading import convert, fold, located, unknown
from game.engine.rng import Rng
from game.engine.zones import SEAT_NAMES

_Turn = Annotated[int, msgspec.Meta(ge=1, le=999)]
_MID_GAME_TURN = 3
_COPY = re.compile(r"(.+?)\s*#([1-9][0-9]?)")


class Start:
    """A `start` table that notes which keys were read, so that any other is an error."""

    def __init__(self, table: Mapping[str, Any]) -> None:
        self.values = dict(flatten(table))
        self.read: list[str] = []

    def get(self, key: str, kind: Any, default: Any) -> Any:
        self.read.append(key)
        if key not in self.values:
            return default
        with located(key):
            value = convert(self.values[key], kind)
        # Cards come in lists and tables. A bare word, or a tuple of them, is a trait's value.
        if kind == tuple[str, ...]:
            return tuple(map(fold, value))
        return fold(value) if kind is str else value

    def seat(self, key: str) -> int:
        return SEAT_NAMES.index(self.get(key, Literal["a", "b"], "a"))

    def phase(self) -> str:
        phase: str = self.get("phase", Literal["setup", "start", "main"], "main")
        return phase

    def turn(self) -> int:
        turn: int = self.get("turn", _Turn, 1 if self.phase() == "setup" else _MID_GAME_TURN)
        return turn

    def finish(self) -> None:
        for key in self.values:
            if key not in self.read:
                raise unknown("key", key, self.read)


def split_copy(name: str) -> tuple[str, int]:
    """A card's name, and which of its copies is meant, from 0. "CARD#2" is the second."""
    found = _COPY.fullmatch(fold(name))
    return (found[1], int(found[2]) - 1) if found else (name, 0)


def copy_names(ids: Iterable[str]) -> list[str]:
    """The names that tell some cards apart, in their order."""
    seen: Counter[str] = Counter()
    names = []
    for card in ids:
        seen[card] += 1
        names.append(card if seen[card] == 1 else f"{card}#{seen[card]}")
    return names


def written(fact: Fact) -> Any:
    """A fact as `start` would give it."""
    if isinstance(fact, WordOrNumber):
        return fact.value
    if isinstance(fact, Cards):
        return list(fact.ids)
    if isinstance(fact, Counts):
        return dict(fact.by_id)
    return list(fact) if isinstance(fact, tuple) else fact


def written_seed(rng: Rng) -> int:
    """A seed that goes on as this generator would. TOML's integers have a sign."""
    return int.from_bytes(rng.state.to_bytes(8, "big"), "big", signed=True)


def start_table(values: Mapping[str, Any], seat: int) -> dict[str, Any]:
    """Values under dotted keys as a `start` table, with `seat` renamed a."""
    names = dict(zip(SEAT_NAMES, SEAT_NAMES[::-1] if seat else SEAT_NAMES, strict=True))
    table: dict[str, Any] = {}
    sides: dict[str, dict[str, Any]] = {name: {} for name in SEAT_NAMES}
    for key, value in values.items():
        side, dot, inner = key.partition(".")
        if dot:
            sides[names[side]][inner] = value
        else:
            table[key] = names[value] if key in ("active", "first") else value
    return table | sides


def differing(first: Facts, second: Facts) -> list[str]:
    """The keys of the facts that two positions do not share."""

    def plain(fact: Fact | None) -> object:
        return sorted(fact.ids) if isinstance(fact, Cards) and not fact.ordered else fact

    return [key for key in first | second if plain(first.get(key)) != plain(second.get(key))]
