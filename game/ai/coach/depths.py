"""How hard the coach looks, and with whose knowledge."""

from typing import NamedTuple


class Depth(NamedTuple):
    """Fixed counts, so that a seed gives the same answer on any machine."""

    width: int
    """Positions kept at each move of the beam."""
    proposing: int
    """Worlds in which lines are sought."""
    finalists: int
    """Lines that are measured in full. Twice as many get a first look."""
    worlds: int
    """In which each of those is played."""
    turns: int
    """With 2, a line is judged after the next turn too."""
    win_search: float
    """How long it searches for a forced win from the position itself, where `master` has 1."""
    finishing: int
    """Moves tried in search of one in each imagined turn."""
    proof: int
    """Worlds in all of which a win must be forced before it is called so."""


DEPTHS = (
    Depth(3, 1, 2, 3, turns=1, win_search=0.1, finishing=30, proof=12),
    Depth(6, 2, 3, 8, turns=2, win_search=1, finishing=40, proof=48),
    Depth(10, 2, 4, 14, turns=2, win_search=1, finishing=60, proof=48),
    Depth(16, 3, 6, 32, turns=2, win_search=3, finishing=200, proof=96),
    Depth(24, 4, 8, 64, turns=3, win_search=8, finishing=400, proof=192),
)
QUICK, STANDARD, CAREFUL, DEEP, DEEPEST = range(len(DEPTHS))

SEED = 0


class Outlook(NamedTuple):
    """The defaults give the chance that is shown everywhere."""

    depth: int = STANDARD
    seed: int = SEED
    sees_all: bool = False
    """Every card is taken to be known, and not only those that the seat has seen."""


USUAL = Outlook()
