"""How well a rival plays: how far it looks and how it errs."""

from typing import NamedTuple

from game.ai.search import Effort


class Flaws(NamedTuple):
    """The ways in which a learner errs. None of them makes it wait or go to and fro."""

    rashness: float = 0.0
    """In log-odds, what it adds for each life that the opponent loses, whatever comes of it."""
    fancies: float = 0.0
    """How far it may overrate or underrate a card or an action, all through one turn."""
    lapses: float = 0.0
    """How often it forgets that it could answer an attack with a card."""
    oversights: float = 0.0
    """How often it overlooks a card for a whole turn."""


class Level(NamedTuple):
    """Where an effort is None, it looks one move ahead, with its flaws."""

    planning: Effort | None = None
    """For a new turn."""
    rethinking: Effort | None = None
    """Once the turn has gone otherwise than planned."""
    choosing: Effort | None = None
    """For any other decision in its own turn, such as whether to rebuild."""
    defending: Effort | None = None
    """For a decision in the opponent's turn."""
    win_search: int = 0
    """How many moves it tries in search of a forced win, or of a way out of one."""
    flaws: Flaws = Flaws()

    def times(self, factor: int) -> "Level":
        """The same level with about so many times as long to think."""
        planning, rethinking, choosing, defending = (
            effort and effort.times(factor)
            for effort in (self.planning, self.rethinking, self.choosing, self.defending)
        )
        return Level(
            planning, rethinking, choosing, defending, self.win_search * factor, self.flaws
        )
