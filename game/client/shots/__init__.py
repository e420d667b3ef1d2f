"""Real screens, set up in telling states, for `screenshot`."""

from game.client.shots import duel, menus
from game.client.shots.posing import Shot, photograph

SHOTS: dict[str, Shot] = {**menus.SHOTS, **duel.SHOTS}

__all__ = ["SHOTS", "photograph"]
