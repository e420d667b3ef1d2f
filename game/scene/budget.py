"""How much of a frame's time is left for work that could wait for another.

What can wait: filtering a turned picture, rasterising new text or panels, which keep their old
look meanwhile, and chores that nobody would see come a frame late.
"""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# No such work begins in a frame that is already set to take this long, at 1920x1080.
SPARE_SECONDS = 0.0016
MOVING_SHARE = 1.4  # What moves is gone by the next frame, and so is allowed more.
MOST_FRAMES_BEHIND = 5
CATCHING_UP_SECONDS = 0.0004  # What is overdue gets this, doubled with each further frame.
HIDDEN_SECONDS = 0.03  # What a frame may spend on a screen that is still hidden.


class Budget:
    def __init__(self) -> None:
        self.growth = 1.0
        """How many times 1920x1080 the window is, if more."""
        self.hidden = False
        """Set for one frame by whatever covers a new screen, which is then made over several."""
        self.behind = 0
        """For how many frames in a row some picture has been put off."""
        self._began = math.inf
        self._showing = 0.0
        """How long the last frame took to put on the surface, as this one is likely to."""
        self._catching_up_since = math.inf
        self._chores: dict[Callable[[], object], int] = {}
        """Each with the frames that it has waited."""

    def begin_frame(self) -> None:
        """The frame's work has begun, if it had not already."""
        self._began = min(self._began, time.perf_counter())

    def has_time(self, moving: bool) -> bool:
        """What is at rest is not put off for ever, however slow the machine."""
        if self._is_spare(MOVING_SHARE if moving else 1):
            return True
        now, overdue = time.perf_counter(), self.behind - MOST_FRAMES_BEHIND
        if moving or overdue < 0:
            return False
        self._catching_up_since = min(self._catching_up_since, now)
        allowed = CATCHING_UP_SECONDS * self.growth * (1 << min(overdue, 12))
        return now < self._catching_up_since + allowed

    def is_swamped(self) -> bool:
        return self.hidden and time.perf_counter() > self._began + HIDDEN_SECONDS

    def put_off(self, chore: Callable[[], object]) -> None:
        self._chores.setdefault(chore, 0)

    def do_chores(self) -> None:
        for chore, waited in tuple(self._chores.items()):
            if waited >= MOST_FRAMES_BEHIND or self._is_spare(1):
                del self._chores[chore]
                chore()
            else:
                self._chores[chore] += 1

    @contextmanager
    def closing(self, *, behind: bool) -> Iterator[None]:
        """Around the last step of a frame, which puts it on the surface."""
        self.behind, self.hidden = self.behind + 1 if behind else 0, False
        self._began = self._catching_up_since = math.inf
        began = time.perf_counter()
        yield
        self._showing = time.perf_counter() - began

    def _is_spare(self, share: float) -> bool:
        taken = time.perf_counter() - self._began + self._showing
        return taken < SPARE_SECONDS * share * self.growth


def always(moving: bool) -> bool:
    """In place of `Budget.has_time`, for a picture that has no next frame."""
    return True
