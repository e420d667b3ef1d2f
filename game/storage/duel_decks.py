"""The duel decks that a player has saved. They are kept by id, so an unknown card is not lost."""

from typing import Annotated

import msgspec

from game.storage.merging import pooled
from game.storage.stored_files import StoredFiles, StoredValue

VERSION = 1


class SavedDuelDeck(msgspec.Struct):
    name: str
    goddesses: list[str]
    """The ids of two forms."""
    cards: list[str]


class SavedDuelDecks(msgspec.Struct):
    decks: Annotated[list[SavedDuelDeck], pooled] = []


def stored_duel_decks(files: StoredFiles) -> StoredValue[SavedDuelDecks]:
    return files.open("duel-decks.json", SavedDuelDecks, VERSION)
