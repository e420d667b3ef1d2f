"""The samples of the JSON formats, each with the way that the game opens it."""

from pathlib import Path

from game.storage import campaign_progress, gauntlet, recency
from game.storage.decks import stored_spirit_decks
from game.storage.drills import stored_drills
from game.storage.duel_decks import stored_duel_decks
from game.storage.network_games import stored_network_games
from game.storage.profile import open_profile
from game.storage.reviews import stored_reviews
from game.storage.series import stored_series
from game.storage.solo_profiles import SoloProfiles
from game.storage.stored_files import StoredFiles
from game.storage.training import stored_progress

STORED = Path(__file__).parent / "stored"


def of_a_profile(*part):
    return lambda files: SoloProfiles(files).part(*part)


OPENERS = {
    "spirit-decks": stored_spirit_decks,
    "duel-decks": stored_duel_decks,
    "series": stored_series,
    "network": stored_network_games,
    "reviews": stored_reviews,
    "training": stored_progress,
    "drills": stored_drills,
    "order": lambda files: files.open("order.json", recency.Ranks, recency.VERSION),
    "profiles": lambda files: SoloProfiles(files)._roster,
    "journeys": of_a_profile(
        "journeys", campaign_progress.SavedCampaigns, campaign_progress.VERSION
    ),
    "gauntlet": of_a_profile("gauntlet", gauntlet.GauntletBook, gauntlet.VERSION),
}


def store_for(sample, folder):
    """Its file is the sample."""
    name = sample.stem.rpartition("-")[0]
    store = (
        open_profile(folder)[1] if name == "profile" else OPENERS[name](StoredFiles(folder)).store
    )
    store.path.parent.mkdir(parents=True, exist_ok=True)
    store.path.write_bytes(sample.read_bytes())
    return store
