"""A staged level that has been read: every card, goddess and target in it is known to exist."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, NamedTuple

from game.engine.words import Translated
from game.lessons.staged.facts import Fact
from game.lessons.staged.scenes import Ids, Scene
from game.lessons.vocabulary import Target


class Until(StrEnum):
    """What ends a step."""

    NEXT = "next"
    LOOK = "look"
    GOALS = "goals"
    CONFIRM = "confirm"


class Goal(NamedTuple):
    facts: tuple[Fact, ...]
    text: Translated
    """Its line on the checklist, if it has one."""
    say: Translated
    """Why a choice that misses it is wrong."""
    point_at: tuple[Target, ...]


class Star(NamedTuple):
    text: Translated
    no_hints: bool
    no_retries: bool


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    say: Translated
    task: Translated
    hint: Translated
    point_at: tuple[Target, ...]
    start: Scene | None
    until: Until
    reveal: bool
    goals: tuple[Goal, ...]
    solution: Ids | None
    """All that is held when the step ends."""


@dataclass(frozen=True, eq=False)
class StagedLevel:
    kind: ClassVar[str] = "lesson"
    game: ClassVar[str] = "sakura"

    id: str
    digest: str
    title: Translated
    summary: Translated
    teaches: tuple[str, ...]
    start: Scene
    steps: tuple[Step, ...]
    stars: tuple[Star, ...]
    texts: tuple[tuple[str, Translated], ...]
