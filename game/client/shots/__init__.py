"""Real screens, set up in telling states, for `screenshot`."""

from game.client.shots import coach, decks, duel, lessons, menus, saves, series, spirit
from game.client.shots.posing import Shot, photograph

SHOTS: dict[str, Shot] = {
    **menus.SHOTS,
    **decks.SHOTS,
    **duel.SHOTS,
    **lessons.SHOTS,
    **spirit.SHOTS,
    **saves.SHOTS,
    **series.SHOTS,
    **coach.SHOTS,
}

__all__ = ["SHOTS", "photograph"]
