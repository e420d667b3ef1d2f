"""What the coach needs from a game in order to put a line into words."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from game.ai.coach.line_outcomes import Outcome
from game.engine.decisions import Decision, Move
from game.engine.words import Phrase

H = TypeVar("H", bound=Hashable)


class Step(NamedTuple):
    kind: str
    move: Move
    says: tuple[Phrase, ...]
    """Its name, in pieces that are read one after another."""
    tags: tuple[int, ...] = ()
    """The cards that make the move, where the move alone does not tell a table which they are."""


class Told(NamedTuple):
    seat: int
    step: Step


class Reason(NamedTuple):
    says: Phrase
    topic: str
    """What a player who missed it should study."""
    foretells: bool = True
    """False if it only describes the position, so that no reply can make it untrue."""


class Why(NamedTuple):
    says: tuple[Phrase, ...]
    """In pieces that are read one after another, with nothing between them."""
    topic: str
    """What a player who missed it should study."""


class Wording(NamedTuple):
    step: Callable[[Any, Decision, Move], Step]
    reason: Callable[[Any, Sequence[Step], Sequence[Outcome]], Reason]
    """From the view before the line. It must be true of every one of the outcomes."""
    topic: Callable[[Any, Step, Step, str], str]
    """From the view, the move played, the better move and the topic of its reason."""
    unseen_reply: Callable[[Any, Sequence[Outcome]], bool] = lambda *_: False
    """Whether a hidden card could answer the line without its holder being asked."""


def common(found: Iterable[Sequence[H]]) -> list[H]:
    """What is in all of them, in the order of the first."""
    first, *others = found
    return [each for each in first if all(each in other for other in others)]
