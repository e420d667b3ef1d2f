"""The topics that a table brings up, from one seat's view, events and open decision alone.

With `public`, they come only from what both seats know. Two people at one screen share a profile,
so a tip that one was given for a hidden card would betray it by failing to appear for the other.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from game.engine.advice import OpenDecision
from game.engine.events import Event
from game.glossary import glossary
from game.lessons.tips import sakura, spirit
from game.lessons.tips.topic import Topic

_Reader = Callable[[Any, Any, bool], Iterable[Topic]]
_ASKED: dict[str, _Reader] = {sakura.GAME: sakura.asked, spirit.GAME: spirit.asked}
_IN_SIGHT: dict[str, _Reader] = {sakura.GAME: sakura.in_sight, spirit.GAME: spirit.in_sight}


def asked(game: str, view: Any, decision: OpenDecision, *, public: bool = False) -> list[Topic]:
    """What the decision is about: its kind, its words, and the cards that it names or offers."""
    return _distinct(game, _ASKED[game](view, decision, public))


def in_sight(
    game: str, view: Any, news: Sequence[Event] = (), *, public: bool = False
) -> list[Topic]:
    """What is on the table or has just happened, the most useful first."""
    return _distinct(game, _IN_SIGHT[game](view, news, public))


def _distinct(game: str, topics: Iterable[Topic]) -> list[Topic]:
    terms = glossary(game)
    found: dict[str, Topic] = {}
    for topic in topics:
        if not topic.is_term or topic.id in terms:
            found.setdefault(topic.id, topic)
    return list(found.values())
