"""Where the player's own files are."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    if chosen := os.environ.get("SAKURA_DUEL_HOME"):
        return Path(chosen)
    return platformdirs.user_data_path("sakura-duel", appauthor=False)


def custom_levels_folder() -> Path:
    return data_folder() / "levels"
