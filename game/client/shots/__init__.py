"""Real screens, set up in telling states, for `screenshot`."""

from game.client.shots import duel, lessons, menus, spirit
from game.client.shots.posing import Shot, photograph

SHOTS: dict[str, Shot] = {**menus.SHOTS, **duel.SHOTS, **lessons.SHOTS, **spirit.SHOTS}

__all__ = ["SHOTS", "photograph"]
