"""What a learner is told on coming to a step, besides the step's own words."""

from typing import NamedTuple

from game.lessons.level import Level
from game.lessons.staged.level import StagedLevel, Until


class Preface(NamedTuple):
    is_new_position: bool = False
    terms: tuple[str, ...] = ()
    """The glossary terms to define."""
    shows_stars: bool = False
    """The star goals are told as the level begins, and again at its last task."""


def preface(level: Level | StagedLevel, index: int) -> Preface:
    if isinstance(level, Level):
        played, terms = [not step.is_read for step in level.steps], level.steps[index].explains
    else:
        played, terms = [step.until is not Until.NEXT for step in level.steps], ()
    is_last_task = played[index] and not any(played[index + 1 :])
    is_new = index > 0 and level.steps[index].start is not None
    return Preface(is_new, terms, bool(level.stars) and (index == 0 or is_last_task))
