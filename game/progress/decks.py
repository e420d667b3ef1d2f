"""The Play Spirit decks that a player has built. An unfinished one is kept too."""

from pathlib import Path
from typing import Annotated

import msgspec

from game.progress.merging import pooled
from game.progress.store import Store

VERSION = 1


class SavedDeck(msgspec.Struct):
    name: str
    cards: dict[str, int]
    """Copies by card id."""


class SavedDecks(msgspec.Struct):
    decks: Annotated[list[SavedDeck], pooled] = []


def deck_store(folder: Path) -> Store[SavedDecks]:
    return Store(folder / "spirit-decks.json", SavedDecks, VERSION)
