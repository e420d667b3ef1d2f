"""Renri, the robe. She plays cards face down, and claims that they are others."""

from game.sakura.goddesses.renri import fog, original, perjury, relics
from game.sakura.goddesses.renri.claims import cards

__all__ = ["cards", "fog", "original", "perjury", "relics"]
