"""The tweens themselves. Each reads its starting values when it starts, not when it is made."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import pytweening

from game.scene.geometry import Point
from game.scene.node import Node
from game.scene.timeline import Tween, sequence, together

Ease = Callable[[float], float]
Value = float | tuple[float, ...]

LINEAR: Ease = pytweening.linear
EASE_IN: Ease = pytweening.easeInCubic
EASE_OUT: Ease = pytweening.easeOutCubic
EASE_IN_OUT: Ease = pytweening.easeInOutQuad
OVERSHOOT: Ease = pytweening.easeOutBack

SHAKES_PER_SECOND = 18


def spring(progress: float) -> float:
    """An ease that is quick off the mark, overshoots by a tenth and settles."""
    return 1 - math.exp(-6.5 * progress) * math.cos(2.5 * math.pi * progress)


class _Timed(Tween):
    """A stretch of time. On its own, a wait."""

    def __init__(self, seconds: float) -> None:
        self._seconds = self._left = max(0.0, seconds)
        self._started = False

    def gap(self) -> float:
        return self._left if self._started else 0.0

    def step(self, dt: float) -> None:
        if not self._started:
            self._started = True
            self.begin()
        self._left -= dt
        if self._left < 1e-9:
            self.done = True
            self.end()
        elif dt > 0:
            self.show(1 - self._left / self._seconds)

    def begin(self) -> None:
        """Read the starting values."""

    def show(self, progress: float) -> None:
        """Set the values for a moment between 0 and 1."""

    def end(self) -> None:
        """Set the final values exactly, free of rounding."""


class _Call(_Timed):
    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__(0)
        self._action = action

    def end(self) -> None:
        self._action()


class _Attributes(_Timed):
    def __init__(self, target: object, to: Mapping[str, Value], seconds: float, ease: Ease) -> None:
        super().__init__(seconds)
        self._target, self._to, self._ease = target, dict(to), ease

    def begin(self) -> None:
        self._from = {name: getattr(self._target, name) for name in self._to}

    def show(self, progress: float) -> None:
        share = self._ease(progress)
        for name, end in self._to.items():
            setattr(self._target, name, _mix(self._from[name], end, share))

    def end(self) -> None:
        for name, end in self._to.items():
            setattr(self._target, name, end)


def _mix(start: Any, end: Value, share: float) -> Any:
    if not isinstance(end, tuple):
        return start + (end - start) * share
    if len(end) == 2:
        return tuple(a + (b - a) * share for a, b in zip(start, end, strict=True))
    # A colour: opaque unless it says otherwise, and kept in range when the easing overshoots.
    channels = zip((*start, 255)[:4], (*end, 255)[:4], strict=True)
    return tuple(min(255, max(0, round(a + (b - a) * share))) for a, b in channels)


class _Arc(_Attributes):
    def __init__(self, node: Node, to: Point, seconds: float, lift: float, ease: Ease) -> None:
        super().__init__(node, {"x": to[0], "y": to[1]}, seconds, ease)
        self._node, self._lift = node, lift

    def show(self, progress: float) -> None:
        super().show(progress)
        share = self._ease(progress)
        self._node.y -= 4 * self._lift * share * (1 - share)


class _Flourish(_Timed):
    """An effect that leaves no trace, even when cancelled."""

    def __init__(self, node: Node, amount: float, seconds: float) -> None:
        super().__init__(seconds)
        self._node, self._amount = node, amount

    def cancel(self) -> None:
        if self._started and not self.done:
            self.end()
        super().cancel()


class _Pulse(_Flourish):
    def show(self, progress: float) -> None:
        self._node.swell = 1 + (self._amount - 1) * math.sin(math.pi * progress)

    def end(self) -> None:
        self._node.swell = 1.0


class _Shake(_Flourish):
    def show(self, progress: float) -> None:
        reach = self._amount * (1 - progress)
        phase = math.tau * SHAKES_PER_SECOND * self._seconds * progress
        self._node.jolt = reach * math.sin(phase), reach * math.sin(phase * 0.7) / 2

    def end(self) -> None:
        self._node.jolt = (0.0, 0.0)


def tween(
    target: object, to: Mapping[str, Value], seconds: float = 0.25, ease: Ease = EASE_OUT
) -> Tween:
    """Ease attributes of `target` to new values: numbers, points or colours."""
    return _Attributes(target, to, seconds, ease)


def arc(
    node: Node, to: Point, seconds: float = 0.35, lift: float = 80.0, ease: Ease = EASE_IN_OUT
) -> Tween:
    """Fly to a point of the parent, passing `lift` above the middle of the straight line."""
    return _Arc(node, to, seconds, lift, ease)


def pulse(node: Node, scale: float = 1.2, seconds: float = 0.3) -> Tween:
    """Swell by a factor and shrink back."""
    return _Pulse(node, scale, seconds)


def shake(node: Node, distance: float = 12.0, seconds: float = 0.3) -> Tween:
    return _Shake(node, distance, seconds)


def wait(seconds: float) -> Tween:
    return _Timed(seconds)


def call(action: Callable[[], object]) -> Tween:
    return _Call(action)


def stagger(parts: Iterable[Tween], delay: float) -> Tween:
    """Play side by side, each starting `delay` seconds after the one before."""
    return together(*(sequence(wait(i * delay), part) for i, part in enumerate(parts)))
