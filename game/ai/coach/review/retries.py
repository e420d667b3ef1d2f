"""How a second try at a mistake compares, in the worlds that gave the review its numbers."""

from typing import Literal

from game.ai.coach.analysis import credit, measure
from game.ai.coach.depths import Outlook
from game.ai.coach.review.findings import Mistake, gravity
from game.ai.search import Line

_AS_GOOD = 0.4
"""The share of a mistake's least loss within which two lines are as good as each other."""


def grade(mistake: Mistake, tried: Line, planned: int, outlook: Outlook) -> float:
    """A task for a `Thinker`. So many of the answers were given before anything new was learnt.

    The move that was played in the game is credited as it was there, whatever follows it now.
    """
    moment, shown = mistake.choice.moment, [step.move for step in mistake.better.advice.steps]
    moves = [answer.move for answer in tried]
    is_shown = moves[: len(shown)] == shown or (mistake.question and moves[0] == shown[0])
    if is_shown and tried != mistake.choice.line:
        return mistake.before
    if moves[0] == mistake.played.move:
        return max(mistake.after, measure(moment, tried, outlook).chance)
    if mistake.question:
        return credit(moment, tried, outlook).chance
    # The later moves were made for the one deal that came up, and may not suit the others.
    return max(measure(moment, line, outlook).chance for line in (tried, tried[:planned]))


def verdict(played: float, tried: float, best: float) -> Literal["found", "closer", "no_better"]:
    if tried > played and gravity(best, tried) < _AS_GOOD:
        return "found"
    return "closer" if gravity(tried, played) >= _AS_GOOD else "no_better"
