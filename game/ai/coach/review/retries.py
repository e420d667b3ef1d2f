"""How a second try at a mistake compares, in the worlds that gave the review its numbers."""

from typing import Literal, NamedTuple

from game.ai.coach.analysis import Option, best, contrast, credit, measure
from game.ai.coach.depths import Outlook
from game.ai.coach.review.choices import Choice
from game.ai.coach.review.findings import Mistake, gravity
from game.ai.coach.review.long_looks import SHOWN_BAR
from game.ai.coach.wording import Step
from game.ai.registry import profile
from game.ai.search import Line
from game.ai.worker import Moment

_AS_GOOD = 0.4
"""The share of a mistake's least loss within which two lines are as good as each other."""


class Judgement(NamedTuple):
    is_good: bool
    """A review would find no mistake in it."""
    chances: tuple[float, float, float]
    """Of the line played in the game, of this try, and of the better line."""
    better: Option
    """With why it beats this try, or if that is good, the game's line."""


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


def better_line(moment: Moment, other: Line, outlook: Outlook) -> Option:
    """A task for a `Thinker`: the best line, with why it beats another."""
    line = best(moment, outlook).line
    return contrast(moment, line, () if line == other else other, outlook)


def judge(moment: Moment, played: Line, tried: Line, planned: int, outlook: Outlook) -> Judgement:
    """A task for a `Thinker`. It weighs the game's line too, for a try long after the review."""
    asked = moment.match().decision
    assert asked is not None
    is_free = asked.kind in profile(moment.game).guides.free
    better = better_line(moment, played, outlook)
    after = (measure if is_free else credit)(moment, played, outlook).chance
    mistake = Mistake(
        choice=Choice(0, 0, moment, played, 0),
        played=Step(asked.kind, played[0].move, ()),
        better=better,
        before=better.chance,
        after=after,
        topic=better.why.topic,
        question=None if is_free else asked.prompt,
    )
    chance = grade(mistake, tried, planned, outlook)
    if better.wins:
        is_good = (measure if is_free else credit)(moment, tried, outlook).wins
    else:
        is_good = gravity(better.chance, chance) < SHOWN_BAR
    if not is_good:
        better = better_line(moment, tried, outlook)
    return Judgement(is_good, (after, chance, better.chance), better)


def verdict(played: float, tried: float, most: float) -> Literal["found", "closer", "no_better"]:
    if tried > played and gravity(most, tried) < _AS_GOOD:
        return "found"
    return "closer" if gravity(tried, played) >= _AS_GOOD else "no_better"
