"""Where a region's encounters stand on its map."""

from collections.abc import Sequence

from game.campaigns.story.campaign import Encounter

_COLUMNS, _ROWS = 6, 3


def places(encounters: Sequence[Encounter]) -> dict[str, tuple[float, float]]:
    """In hundredths of the map. One that gives no place goes to the right of those it follows."""
    names = {each.id for each in encounters}
    depths: dict[str, int] = {}
    for each in encounters:
        before = (depths.get(name, 0) + 1 for name in each.after if name in names)
        depths[each.id] = max(before, default=0)
    columns: dict[int, list[str]] = {}
    for name, depth in depths.items():
        turns = ((depth + step) % _COLUMNS for step in range(_COLUMNS))
        column = next(at for at in turns if len(columns.get(at, ())) < _ROWS)
        columns.setdefault(column, []).append(name)
    found = {}
    for column, stacked in columns.items():
        x = 6 + 88 * column / max(columns) if max(columns) else 50
        for row, name in enumerate(stacked):
            found[name] = (x, 50 + (row - (len(stacked) - 1) / 2) * 50)
    return {each.id: each.at or found[each.id] for each in encounters}
