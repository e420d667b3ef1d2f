"""How well a rival plays: what it values, how far it looks and how it errs."""

from typing import NamedTuple

from game.ai.evaluators import Evaluator
from game.ai.search import Effort


class Level(NamedTuple):
    """Where an effort is None, it looks one move ahead."""

    evaluator: Evaluator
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
    doubt: float = 0.0
    """How far, in log-odds, it may misjudge a move when it looks one move ahead."""
    lapses: float = 0.0
    """How often it then forgets that it could answer an attack with a card."""


def simple_planner(
    evaluator: Evaluator, width: int, *, doubt: float = 0.0, lapses: float = 0.0
) -> Level:
    """It plans in one world, expecting no hidden card to be played against it."""
    effort = Effort(width, 1, 1, (), wary=False)
    return Level(evaluator, effort, effort, doubt=doubt, lapses=lapses)
