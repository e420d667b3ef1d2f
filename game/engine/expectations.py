"""Comparing a position with what a scenario or a level says it should be."""

import operator
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from game.engine.edition import Cards, Counts, Edition, Fact, Facts, WordOrNumber
from game.engine.game import Game
from game.engine.reading import InputError, convert, fold, located, unknown
from game.engine.zones import SEAT_NAMES

_BOUNDS = {"at_least": operator.ge, "at_most": operator.le}
_WORD_OR_NUMBER: Any = int | str | dict[str, int]
_WINNERS = (*SEAT_NAMES, "draw", "none")


class Mismatch(NamedTuple):
    key: str
    expected: object
    got: object

    def in_words(self, edition: Edition) -> str:
        got = self.got
        if isinstance(got, Cards):
            got = [edition.named(card) for card in got.ids]
        elif isinstance(got, Counts):
            got = {edition.named(card): count for card, count in got.by_id.items()}
        return f"{self.key}: expected {self.expected!r}, got {got!r}"


def flatten(table: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """The entries of a `start` or `expect` table, under dotted keys."""
    for key, value in table.items():
        if key not in SEAT_NAMES:
            yield key, value
            continue
        with located(key):
            side = convert(value, dict[str, Any])
        yield from ((f"{key}.{inner}", each) for inner, each in side.items())


def facts_of(edition: Edition, game: Game[Any]) -> Facts:
    result = game.state.result
    if result is None:
        winner = "none"
    else:
        winner = "draw" if result.winner is None else SEAT_NAMES[result.winner]
    return {**edition.facts(game), "winner": winner}


def mismatches(edition: Edition, game: Game[Any], expect: Mapping[str, Any]) -> list[Mismatch]:
    """How the position differs from `expect`. A key or card that does not exist is an error."""
    return differences(edition, facts_of(edition, game), expect)


def differences(edition: Edition, facts: Facts, expect: Mapping[str, Any]) -> list[Mismatch]:
    found = []
    for key, expected in flatten(expect):
        if key not in facts:
            raise unknown("key", key, facts)
        with located(key):
            if key == "winner" and fold(str(expected)) not in _WINNERS:
                raise unknown("winner", str(expected), _WINNERS)
            holds, got = _compare(edition, facts[key], expected)
        if not holds:
            found.append(Mismatch(key, expected, got))
    return found


def _compare(edition: Edition, fact: Fact, expected: object) -> tuple[bool, object]:
    """Whether a fact is as expected, and what was compared."""
    if isinstance(fact, WordOrNumber):
        convert(expected, _WORD_OR_NUMBER)
        alike = isinstance(expected, str) == isinstance(fact.value, str)
        return _compare(edition, fact.value, expected) if alike else (False, fact.value)
    if isinstance(fact, Cards | Counts) and _is_number(expected):
        return _compare(edition, len(fact[0]), expected)
    if isinstance(fact, Counts):
        counts = convert(expected, dict[str, int])
        by_id = {_counted_id(edition, name): count for name, count in counts.items()}
        same = by_id.items() <= fact.by_id.items() if fact.partial else by_id == fact.by_id
        return same, fact
    if isinstance(fact, Cards):
        if isinstance(expected, dict):
            return _compare_members(edition, fact, expected), fact
        ids = [edition.card_id(name) for name in convert(expected, list[str])]
        same = ids == list(fact.ids) if fact.ordered else sorted(ids) == sorted(fact.ids)
        return same, fact
    if isinstance(fact, tuple):
        if _is_number(expected):
            return _compare(edition, len(fact), expected)
        words = convert(expected, list[str])
        return sorted(map(fold, words)) == sorted(fold(str(each)) for each in fact), list(fact)
    if isinstance(fact, str):
        return fold(convert(expected, str)) == fold(fact), fact
    if type(fact) is int and isinstance(expected, dict):
        bounds = convert(expected, dict[str, int])
        for name in bounds:
            if name not in _BOUNDS:
                raise unknown("bound", name, _BOUNDS)
        return all(_BOUNDS[name](fact, limit) for name, limit in bounds.items()), fact
    return convert(expected, type(fact)) == fact, fact


def _counted_id(edition: Edition, name: str) -> str:
    card, mark, nth = name.removesuffix("#1").partition("#")
    return edition.card_id(card) + mark + nth


def _compare_members(edition: Edition, pile: Cards, expected: dict[str, Any]) -> bool:
    tests = convert(expected, dict[str, list[str]])
    if not tests.keys() <= {"has", "lacks"}:
        raise InputError("fault.position.pile")
    held = [
        (edition.card_id(name) in pile.ids) == (test == "has")
        for test, names in tests.items()
        for name in names
    ]
    return all(held)


def _is_number(expected: object) -> bool:
    if isinstance(expected, dict):
        return bool(expected) and expected.keys() <= _BOUNDS.keys()
    return type(expected) is int
