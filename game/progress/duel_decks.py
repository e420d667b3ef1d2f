"""The duel decks that a player has saved. They are kept by id, so an unknown card is not lost."""

from pathlib import Path
from typing import Annotated

import msgspec

from game.progress.merging import pooled
from game.progress.store import Store

VERSION = 1


class SavedDuelDeck(msgspec.Struct):
    name: str
    goddesses: list[str]
    """The ids of two forms."""
    cards: list[str]


class SavedDuelDecks(msgspec.Struct):
    decks: Annotated[list[SavedDuelDeck], pooled] = []


def duel_deck_store(folder: Path) -> Store[SavedDuelDecks]:
    return Store(folder / "duel-decks.json", SavedDuelDecks, VERSION)
