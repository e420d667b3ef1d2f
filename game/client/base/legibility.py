"""How large text must be, if a decision is made by it."""

from game.scene import HEIGHT, Stage

_LEAST_PIXELS = 11
_LEAST_DENSITY = 720 / HEIGHT

LEAST_SIZE = _LEAST_PIXELS / _LEAST_DENSITY
"""In logical units, at 1280x720."""
NOTE_SIZE = 17
"""Of text that is written out again because it was smaller."""


def least_size(stage: Stage) -> float:
    """In this window. One that is smaller than 1280x720 is laid out as that."""
    return min(LEAST_SIZE, _LEAST_PIXELS * stage.pixel_ratio / stage.density)
