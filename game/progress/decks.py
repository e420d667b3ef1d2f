"""The Play Spirit decks that a player has built. An unfinished one is kept too."""

from pathlib import Path

import msgspec

from game.progress.store import Store

VERSION = 1


class SavedDeck(msgspec.Struct):
    name: str
    cards: dict[str, int]
    """Copies by card id."""


class SavedDecks(msgspec.Struct):
    decks: list[SavedDeck] = []


def deck_store(folder: Path) -> Store[SavedDecks]:
    return Store(folder / "spirit-decks.json", SavedDecks, VERSION)
