"""The brackets in an author's file that look like links to the glossary, but show as typed."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from game.engine.faults import nearest
from game.engine.plain_text import fold, printable
from game.games import editions
from game.glossary import LINK, spellings, term_named

_MOST_EXAMINED = 500
_LIKENESS = 0.75


def bracket_notes(table: Mapping[str, Any]) -> Iterator[str]:
    """For a level, a campaign or a gauntlet. Plain brackets are allowed, so none is a fault."""
    if table.get("links") is False:
        return
    for place, game, typed, name, words in islice(_strays(table, "", "sakura"), _MOST_EXAMINED):
        if any(term_named(name, other) for other in editions() if other != game):
            advice = " (it is a term of the other game)"
        elif meant := nearest(name, spellings(game), _LIKENESS):
            advice = f" (did you mean [{meant}]?)"
        elif words is not None:
            advice = ""
        else:
            continue
        shown = printable(typed, 80)
        yield f"{printable(place, 200)}: {shown} is no glossary term, and shows as typed{advice}"


def _strays(
    value: object, place: str, game: str
) -> Iterator[tuple[str, str, str, str, str | None]]:
    if isinstance(value, str):
        for link in LINK.finditer(value):
            if term_named(link[1], game) is None:
                yield place, game, link[0], link[1], link[2]
    elif isinstance(value, list):
        for number, item in enumerate(value, 1):
            yield from _strays(item, f"{place} {number}", game)
    elif isinstance(value, dict):
        named = fold(str(value.get("game", game)))
        for key, inner in value.items():
            within = f"{place}: {key}" if place else key
            yield from _strays(inner, within, named if named in editions() else game)
