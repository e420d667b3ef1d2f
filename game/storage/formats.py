"""What each JSON file of the data folder holds."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from game.storage import (
    campaign_progress,
    decks,
    drills,
    duel_decks,
    gauntlet,
    network_games,
    profile,
    recency,
    reviews,
    series,
    solo_profiles,
    training,
)
from game.storage.disk import spare_of


class Format(NamedTuple):
    kind: type[Any]
    version: int


FORMATS = {
    "profile.json": Format(profile.Profile, profile.VERSION),
    "duel-decks.json": Format(duel_decks.SavedDuelDecks, duel_decks.VERSION),
    "spirit-decks.json": Format(decks.SavedDecks, decks.VERSION),
    "series.json": Format(series.SavedSeries, series.VERSION),
    "network.json": Format(network_games.NetworkGames, network_games.VERSION),
    "order.json": Format(recency.Ranks, recency.VERSION),
    "reviews.json": Format(reviews.SavedReviews, reviews.VERSION),
    "training.json": Format(training.Progress, training.VERSION),
    "drills.json": Format(drills.SavedDrills, drills.VERSION),
    "profiles.json": Format(solo_profiles.Roster, solo_profiles.VERSION),
    "profiles/*/journeys.json": Format(campaign_progress.SavedCampaigns, campaign_progress.VERSION),
    "profiles/*/gauntlet.json": Format(gauntlet.GauntletBook, gauntlet.VERSION),
}


def json_files(folder: Path) -> Iterator[tuple[Path, Format]]:
    """Those in a folder, with any of which only the good copy is left."""
    for pattern, each in FORMATS.items():
        spares = folder.glob(spare_of(Path(pattern)).as_posix())
        for path in sorted({*folder.glob(pattern), *(spare.with_suffix("") for spare in spares)}):
            yield path, each
