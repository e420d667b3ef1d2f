"""Text that changes the current distance and the mastery range together, and moves no token."""

from game.engine.hooks import Listener
from game.sakura.rules.card_context import Play
from game.sakura.rules.hooks import CURRENT_DISTANCE, MASTERY, Amount


def _by_booked_amount(play: Play, amount: Amount) -> None:
    amount.added += play.booked_amount


SHIFT = (Listener(CURRENT_DISTANCE, _by_booked_amount), Listener(MASTERY, _by_booked_amount))
"""The listeners of a rule that is booked with the amount of the change."""
