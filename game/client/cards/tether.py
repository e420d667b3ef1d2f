"""The spring between the pointer and a card that it holds."""

from pygame import Vector2

from game.scene import Node, Point

_STIFFNESS, _DAMPING = 900.0, 42.0
_STEP = 1 / 240
_TILT, _MOST_TILT = 0.012, 16.0  # Degrees for each unit a second of speed, and in all.


class Tether:
    """The card lags a little, and leans the way it is going. A `calm` one does neither."""

    def __init__(self, card: Node, *, calm: bool) -> None:
        self._card, self._calm = card, calm
        self.goal: Point = card.position
        self.scale = card.scale
        self._velocity = Vector2()

    def pull(self, dt: float) -> None:
        card = self._card
        if self._calm:
            card.position, card.scale, card.rotation = self.goal, self.scale, 0.0
            return
        at, velocity, dt = Vector2(card.position), self._velocity, min(dt, 0.5)
        steps = max(1, round(dt / _STEP))
        for _ in range(steps):
            velocity += ((self.goal - at) * _STIFFNESS - velocity * _DAMPING) * dt / steps
            at += velocity * dt / steps
        card.position = round(at.x, 1), round(at.y, 1)
        card.rotation = round(max(-_MOST_TILT, min(_MOST_TILT, velocity.x * _TILT)))
        gap = self.scale - card.scale
        card.scale = self.scale if abs(gap) < 0.004 else card.scale + gap * min(1.0, 18 * dt)
