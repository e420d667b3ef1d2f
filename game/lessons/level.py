"""A level that has been read: every card, move and target in it is known to exist."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from game.engine.decisions import Move
from game.engine.edition import Edition
from game.engine.state import State
from game.engine.words import Phrase, Translated
from game.lessons.conditions import Condition
from game.lessons.mined.listing import Tags
from game.lessons.notation import Pattern
from game.lessons.vocabulary import Target

MAX_STARS = 3
PASSIVE, BEST, SPARRING = "passive", "best", "sparring"

_UNSAID = Translated()

Tone = Literal["refusal", "mistake", "failure", "tip"]


class Remark(NamedTuple):
    words: Translated | Phrase
    tone: Tone
    point_at: tuple[Target, ...] = ()


class Cue(NamedTuple):
    """A remark and its occasion: a mistake, a way to fail, or a tip."""

    remark: Remark
    when: Condition
    moves: tuple[Pattern, ...] = ()
    decisions: tuple[str, ...] = ()


class Star(NamedTuple):
    text: Translated
    when: Condition
    max_moves: int | None
    no_hints: bool
    no_retries: bool


class FormerOpponent(NamedTuple):
    """The opponent that the level once had, against whom a game may have been bookmarked."""

    script: tuple[Move, ...]
    bot: str | None


class Layout(NamedTuple):
    state: State[Any]
    in_main_phase: bool


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    say: Translated
    task: Translated
    hint: Translated
    skip: tuple[str, ...]
    point_at: tuple[Target, ...] = ()
    explains: tuple[str, ...] = ()
    """The glossary terms that are defined beside it."""
    start: Layout | None = None
    allow: tuple[Pattern, ...] = ()
    until: Condition | None = None
    opponent: tuple[Move, ...] = ()
    turn_limit: int | None = None
    mistakes: tuple[Cue, ...] = ()
    fails: tuple[Cue, ...] = ()
    closing: bool = False
    """The free play for the level's goal, which follows the written steps."""

    @property
    def is_read(self) -> bool:
        return not self.allow and self.until is None


@dataclass(frozen=True, eq=False)
class Level:
    id: str
    digest: str
    """Changes with anything in the file but its comments and spacing."""
    title: Translated
    summary: Translated
    kind: Literal["lesson", "puzzle", "duel"]
    game: str
    edition: Edition
    teaches: tuple[str, ...]
    open_hands: bool
    start: Layout
    goal: Condition | None
    turn_limit: int | None
    steps: tuple[Step, ...]
    fails: tuple[Cue, ...]
    tips: tuple[Cue, ...]
    stars: tuple[Star, ...]
    script: tuple[Move, ...]
    replies: tuple[Move, ...]
    """The opponent's answers to the solution, which come before the bot's."""
    bot: str | None
    solution: tuple[Move, ...]
    solution_hints: tuple[Translated, ...]
    """For the solution's first moves, one each."""
    texts: tuple[tuple[str, Translated], ...]
    """Every text, with its place in the file."""
    training: Tags | None
    epilogue: Translated = _UNSAID
    """With one, a win is celebrated with a recap of the duel."""
    former_opponent: FormerOpponent | None = None
