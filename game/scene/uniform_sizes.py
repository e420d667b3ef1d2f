"""Gives the enlarged texts of a row, a column or a set of like boxes one size."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping

from game.scene.text import Text

_ODD_ONE_IN = 8
"""In a longer list, one text in so many may stay small without holding back the rest."""
_GENERATIONS = 2


def even_out(largest: Mapping[Text, float]) -> dict[Text, float]:
    """From the largest size that each text has room for, the size that it should take."""
    groups: defaultdict[Hashable, list[Text]] = defaultdict(list)
    for text in largest:
        for kind in _kinships(text):
            groups[kind].append(text)
    sizes, settled = dict(largest), False
    while not settled:
        settled = True
        for group in groups.values():
            reached = sorted(sizes[text] for text in group)[len(group) // _ODD_ONE_IN]
            shared = max(reached, group[0].style.size)
            for text in group:
                if sizes[text] > shared:
                    sizes[text], settled = shared, False
    return sizes


def _kinships(text: Text) -> Iterator[Hashable]:
    """Texts of one style are kin if they line up, or have the same place in boxes of a kind."""
    style, node = text.style, text.parent
    look = (style.size, style.family, style.spacing)
    yield node, look, "row", text.y
    yield node, look, "column", text.x
    if node is not None and node.parent is not None:
        yield node.parent, look, type(node).__name__, node.width, node.height, text.x
    place: Hashable = text.y
    for _ in range(_GENERATIONS):
        if node is None or node.parent is None:
            return
        place = (place, type(node).__name__, node.height)
        yield node.parent, look, place
        place, node = (place, node.y), node.parent
