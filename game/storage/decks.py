"""The Play Spirit decks that a player has built. An unfinished one is kept too."""

from typing import Annotated

import msgspec

from game.storage.merging import pooled
from game.storage.stored_files import StoredFiles, StoredValue

VERSION = 1


class SavedDeck(msgspec.Struct):
    name: str
    cards: dict[str, int]
    """Copies by card id."""


class SavedDecks(msgspec.Struct):
    decks: Annotated[list[SavedDeck], pooled] = []


def stored_spirit_decks(files: StoredFiles) -> StoredValue[SavedDecks]:
    return files.open("spirit-decks.json", SavedDecks, VERSION)
