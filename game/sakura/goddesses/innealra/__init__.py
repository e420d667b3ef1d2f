"""Innealra, three sisters. Each reads one place of a moving row of four fates [A 24]."""

from game.sakura.goddesses.innealra import future, past, present, shared
from game.sakura.goddesses.innealra.fates import cards

__all__ = ["cards", "future", "past", "present", "shared"]
