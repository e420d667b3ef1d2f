"""Real screens, set up in telling states, for `screenshot`."""

from game.devtools.shots import (
    analysis,
    campaigns,
    coach,
    decks,
    duel,
    editor,
    forecast,
    gauntlet,
    lessons,
    menus,
    network,
    path,
    review,
    saves,
    series,
    settings,
    spirit,
    tips,
    training,
    two_players,
)
from game.devtools.shots.posing import Shot, photograph

SHOTS: dict[str, Shot] = {
    **menus.SHOTS,
    **decks.SHOTS,
    **duel.SHOTS,
    **lessons.SHOTS,
    **spirit.SHOTS,
    **saves.SHOTS,
    **series.SHOTS,
    **network.SHOTS,
    **two_players.SHOTS,
    **coach.SHOTS,
    **forecast.SHOTS,
    **tips.SHOTS,
    **path.SHOTS,
    **review.SHOTS,
    **training.SHOTS,
    **analysis.SHOTS,
    **editor.SHOTS,
    **settings.SHOTS,
    **campaigns.SHOTS,
    **gauntlet.SHOTS,
}

__all__ = ["SHOTS", "photograph"]
