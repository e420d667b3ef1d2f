"""Where an arrow can stand, so that it points at one thing and rests on nothing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.scene import HEIGHT, WIDTH, Point

_SHAPES = ((48, 10), (28, 2))
"""Its size, and how far it bobs. The smaller is for a tight corner."""
_STAND_OFF = 2
_MOST_CROSSED = 30
"""How much of a card may lie between the arrow and the part of it that is meant."""
_SLIDE = 24
_SCREEN = FRect(0, 0, WIDTH, HEIGHT)
_ROTATIONS = {(0, 1): 0, (0, -1): 180, (1, 0): -90, (-1, 0): 90}
"""By the way that it points, the best first."""


class Arrow(NamedTuple):
    box: FRect
    """All that it sweeps."""
    way: tuple[int, int]
    size: float

    @property
    def rotation(self) -> float:
        return _ROTATIONS[self.way]

    def centre(self, swing: float) -> Point:
        """`swing` goes from -1 to 1."""
        shift = swing * (max(self.box.size) - self.size) / 2
        return self.box.centerx + self.way[0] * shift, self.box.centery + self.way[1] * shift


def arrow_at(frame: FRect, needs: Sequence[FRect], sheets: Sequence[FRect]) -> Arrow | None:
    """None if every side is taken. It may stand on a sheet that holds what it points at."""
    holder = frame.unionall([box for box in needs if box.collidepoint(frame.center)])
    taken = [*needs, *(box for box in sheets if not box.collidepoint(frame.center))]
    tries = (each for size, bob in _SHAPES for each in _tries(frame, holder, size, bob))
    free = (each for each in tries if each.box.inflate(-4, -4).collidelist(taken) < 0)
    return next((each for each in free if _SCREEN.contains(each.box)), None)


def _tries(frame: FRect, holder: FRect, size: float, bob: float) -> Iterator[Arrow]:
    """At the middle of each side, and then further and further along it."""
    length = size + bob
    for slide in range(0, round(max(frame.size) / 2), _SLIDE):
        for way in _ROTATIONS:
            across, down = way
            side = "top" if down > 0 else "bottom" if down else "left" if across > 0 else "right"
            edge, along = getattr(holder, side), frame.width if down else frame.height
            if abs(edge - getattr(frame, side)) > _MOST_CROSSED or slide > max(0, along - size) / 2:
                continue
            middle = edge - (across + down) * (_STAND_OFF + length / 2)
            for shift in dict.fromkeys((slide, -slide)):
                if down:
                    box = FRect(frame.centerx + shift, middle, 0, 0).inflate(size, length)
                else:
                    box = FRect(middle, frame.centery + shift, 0, 0).inflate(length, size)
                yield Arrow(box, way, size)
