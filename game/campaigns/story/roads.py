"""The roads between a campaign's encounters. The title follows them, so this loads no game."""

from collections.abc import Collection, Mapping, Sequence

Roads = Mapping[str, Sequence[str]]
"""For each encounter in order, those of which any one opens it."""


def main_road(roads: Roads, last: str) -> set[str]:
    """The encounters that lead to the last. Any other is on a side path."""
    found, ahead = set(), [last]
    while ahead:
        if (name := ahead.pop()) not in found:
            found.add(name)
            ahead += roads[name]
    return found


def is_open(name: str, after: Sequence[str], won: Collection[str]) -> bool:
    return not after or name in won or any(each in won for each in after)


def way_on(roads: Roads, last: str, won: Collection[str], at: str) -> str | None:
    """An encounter of the main road that is open and not yet won, and `at` if that is one."""
    main = main_road(roads, last)
    lit = [name for name, after in roads.items() if name in main and is_open(name, after, won)]
    # The other arm of a fork that has been passed is not the way on.
    passed = {name for each in lit for name in roads[each]}
    ahead = [each for each in lit if each not in passed and each not in won]
    return at if at in ahead else next(iter(ahead), None)
