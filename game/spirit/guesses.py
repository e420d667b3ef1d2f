"""Making up the cards that could complete a legal deck (R1)."""

from collections import Counter
from collections.abc import Sequence

from game.engine.rng import Rng
from game.spirit.faces import COLOURS, Face

DECK_SIZE = 40
MAX_COPIES = 3
MAX_COLOURS = 2


def guess_cards(pool: Sequence[Face], known: Sequence[Face], count: int, rng: Rng) -> list[Face]:
    """So many cards from `pool` to go with the `known` ones.

    A scenario's deck need not be legal, so copies are repeated if a legal deck has too few.
    """
    colours = {colour for face in known for colour in face.colours}
    for colour in rng.shuffled(COLOURS):
        if len(colours) < MAX_COLOURS:
            colours.add(colour)
    held = Counter(known)
    fitting = [face for face in pool if colours.issuperset(face.colours)]
    left = [face for face in fitting for _ in range(MAX_COPIES - held[face])]
    return [left.pop(rng.below(len(left))) if left else rng.choice(fitting) for _ in range(count)]
