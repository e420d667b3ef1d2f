"""Kanawe, the masks. Her plots move a mask down a story board, whose act colours her cards."""

from game.sakura.goddesses.kanawe import appraisals, original, scenario_keys
from game.sakura.goddesses.kanawe.plots import cards

__all__ = ["appraisals", "cards", "original", "scenario_keys"]
