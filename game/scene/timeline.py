"""How tweens run: one after another, side by side, and under an animator.

Time advances from one start or end to the next, never past it. So things happen in the same
order whether the time comes frame by frame or all at once, and skipping equals watching.
"""

import math
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Hashable, Iterable

FOREVER = 3600.0  # Finite, so that skipping returns even if some tween keeps replaying itself.
UNSEEN_SPEED = 100.0


class Tween(ABC):
    """Something that happens over time, once."""

    done = False

    @abstractmethod
    def gap(self) -> float:
        """Seconds until some part of this next starts or ends."""

    @abstractmethod
    def step(self, dt: float) -> None:
        """Move on by `dt`, which is at most `gap()`."""

    def advance(self, dt: float) -> float:
        """Play for `dt` seconds, and return those left over."""
        while not self.done:
            gap = self.gap()
            if gap > dt:
                if dt > 0:
                    self.step(dt)
                return 0.0
            self.step(gap)
            dt -= gap
        return dt

    def finish(self) -> None:
        """Jump to the end, doing everything on the way."""
        self.advance(math.inf)

    def cancel(self) -> None:
        """Stop here. What was still to come never happens."""
        self.done = True


class _Sequence(Tween):
    def __init__(self, parts: Iterable[Tween]) -> None:
        self._parts = deque(parts)

    def gap(self) -> float:
        return self._parts[0].gap() if self._parts and not self._parts[0].done else 0.0

    def step(self, dt: float) -> None:
        if self._parts and not self._parts[0].done:
            self._parts[0].step(dt)
        while self._parts and self._parts[0].done:
            self._parts.popleft()
        self.done = not self._parts

    def cancel(self) -> None:
        super().cancel()
        while self._parts:
            self._parts.popleft().cancel()


class _Deferred(_Sequence):
    def __init__(self, build: Callable[[], Tween | None]) -> None:
        super().__init__(())
        self._build: Callable[[], Tween | None] | None = build

    def step(self, dt: float) -> None:
        if self._build is None:
            super().step(dt)
            return
        build, self._build = self._build, None
        if (built := build()) is not None:
            self._parts.append(built)


class _Together(Tween):
    def __init__(self, parts: Iterable[Tween]) -> None:
        self.parts = list(parts)

    def gap(self) -> float:
        return min((part.gap() for part in self.parts if not part.done), default=0.0)

    def step(self, dt: float) -> None:
        for part in tuple(self.parts):
            if not part.done:
                part.step(dt)
        self.parts = [part for part in self.parts if not part.done]
        self.done = not self.parts

    def cancel(self) -> None:
        super().cancel()
        for part in self.parts:
            part.cancel()


def sequence(*parts: Tween) -> Tween:
    return _Sequence(parts)


def together(*parts: Tween) -> Tween:
    return _Together(parts)


def defer(build: Callable[[], Tween | None]) -> Tween:
    """A tween that is built only when its turn comes, from the state as it is then."""
    return _Deferred(build)


class Animator:
    """Runs any number of tweens, `speed` times as fast as the clock."""

    def __init__(self) -> None:
        self.speed = 1.0
        self._dilations: deque[tuple[float, float]] = deque()
        self._running = _Together(())
        self._keyed: dict[Hashable, Tween] = {}

    @property
    def busy(self) -> bool:
        return any(not part.done for part in self._running.parts)

    @property
    def instant(self) -> bool:
        """Whether tweens go by too fast to be seen."""
        return self.speed >= UNSEEN_SPEED

    @property
    def tempo(self) -> float:
        """How fast time runs now, apart from `speed`."""
        return self._dilations[0][0] if self._dilations else 1.0

    def dilate(self, tempo: float, seconds: float) -> None:
        """Slow every tween down, or at 0 stop it, for a while. Dilations follow one another."""
        self._dilations.append((tempo, seconds))

    def play(self, tween: Tween, key: Hashable | None = None) -> Tween:
        """Start `tween` at the next update, cancelling the one that plays under the same key."""
        if key is not None:
            self.cancel(key)
            self._keyed[key] = tween
        self._running.parts.append(tween)
        self._running.done = False
        return tween

    def cancel(self, key: Hashable) -> None:
        if (tween := self._keyed.pop(key, None)) is not None and not tween.done:
            tween.cancel()

    def cancel_all(self) -> None:
        self._running.cancel()
        self._keyed.clear()
        self._dilations.clear()

    def update(self, dt: float) -> None:
        left, felt = dt * self.speed, 0.0
        while left > 0 and self._dilations:
            tempo, seconds = self._dilations.popleft()
            if seconds > left:
                self._dilations.appendleft((tempo, seconds - left))
            felt += tempo * min(left, seconds)
            left -= min(left, seconds)
        self._advance(felt + left)

    def finish_all(self) -> None:
        """Jump to the end of everything, including tweens that are started on the way."""
        self._advance(FOREVER)
        self._dilations.clear()

    def _advance(self, dt: float) -> None:
        self._running.advance(dt)
        self._keyed = {key: tween for key, tween in self._keyed.items() if not tween.done}
