"""What a briefing is made of."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from game.engine.words import Phrase, Translated


class _Card(Protocol):
    @property
    def id(self) -> str: ...


class Matchup(NamedTuple):
    """All that a briefing may know: the player's own deck, and what the opponent has shown."""

    game: str
    goddesses: tuple[str, ...]
    cards: tuple[str, ...]
    """Sorted, and named once for each copy."""
    foe: tuple[str, ...]
    """Its goddesses. In Play Spirit, its colours where a campaign tells them."""
    is_automa: bool = False


class Point(NamedTuple):
    says: Phrase
    cards: tuple[str, ...] = ()
    """Those that it is about. The first is pictured."""
    lists: bool = False
    """Their names follow the sentence."""
    keywords: tuple[str, ...] = ()
    """Those of an attack whose figures it quotes, which would mislead without them."""


class Column(NamedTuple):
    names: tuple[Translated, ...]
    outline: tuple[Translated, ...]
    """How a ready deck, or each goddess, is played."""
    points: tuple[Point, ...]


class Briefing(NamedTuple):
    plan: Column
    fears: Column


def listing(says: Phrase, cards: Iterable[_Card]) -> Point:
    return Point(says, tuple(dict.fromkeys(card.id for card in cards)), lists=True)
