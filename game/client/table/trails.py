"""How each weapon's blow crosses the air."""

from typing import NamedTuple

from game.client.ui.effects import Effects, sprite
from game.scene import EASE_IN, LINEAR, Colour, Point, tween, wait

TRAVEL_SECONDS = 0.2
_SWING = (400.0, 300.0)


class Weapon(NamedTuple):
    art: str
    shots: int = 0
    """How many it looses. With none, it is swung."""
    size: Point = _SWING
    spin: float = 0.0
    spread: float = 0.0


def trail(effects: Effects, weapon: Weapon, colour: Colour, start: Point, end: Point) -> None:
    """It arrives after `TRAVEL_SECONDS`."""
    facing = 1 if end[0] >= start[0] else -1
    if not weapon.shots:
        swing = sprite(weapon.art, weapon.size, colour, start, facing)
        swing.scale = 0.7
        arrival = (end[0] - facing * 70, end[1])
        effects.show(
            swing,
            tween(swing, {"position": arrival, "scale": 1.0}, TRAVEL_SECONDS),
            wait(0.04),
            tween(swing, {"alpha": 0.0, "x": end[0] - facing * 40}, 0.18, LINEAR),
        )
        return
    effects.sparks(start, colour, 6)
    for number in range(weapon.shots):
        aside = weapon.spread * ((number + 1) % 3 - 1)
        shot = sprite(weapon.art, weapon.size, colour, (start[0], start[1] + aside / 3), facing)
        shot.alpha, delay = 0.0, 0.035 * number
        to = (end[0] - facing * weapon.size[0] * 0.3, end[1] + aside)
        effects.show(
            shot,
            wait(delay),
            tween(shot, {"alpha": 1.0}, 0),
            tween(shot, {"position": to, "rotation": weapon.spin}, 0.2 - delay / 2, EASE_IN),
            tween(shot, {"alpha": 0.0}, 0.12),
        )
