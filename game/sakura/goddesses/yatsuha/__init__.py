"""Yatsuha, the mirror. She is strongest while the two sides of the table match.

Her Another forms exchange her cards for Perfect ones, and the last of them goes on a journey.
"""

from game.sakura.goddesses.yatsuha import journey, original, perfect
from game.sakura.goddesses.yatsuha.mirror import cards

__all__ = ["cards", "journey", "original", "perfect"]
