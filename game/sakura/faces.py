"""What is printed on a card, and the goddess it belongs to."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from game.engine import zones
from game.engine.hooks import Hook, Listener, Rule
from game.engine.state import Trait
from game.engine.words import Translated
from game.sakura.strikes import Strike

CardType = Literal["attack", "action", "enhancement"]
Subtype = Literal["reaction", "full_power"]

NORMAL = "normal"
SPECIAL = "special"

TERMINAL = "terminal"
UNGUARDED = "unguarded"
ALL_OUT = "all_out"


@dataclass(frozen=True, slots=True, eq=False)
class Face:
    id: str
    goddesses: tuple[str, ...]
    back: str
    """The card's class: normal or special."""
    type: CardType
    subtype: Subtype | None
    keywords: frozenset[str]
    strike: Strike | None
    attacks: tuple[Strike, ...]
    """The attacks that its text generates."""
    charge: int | None
    cost: int | None
    distance_limit: tuple[int, ...] | None
    range_text: str | None
    damage_text: str | None
    glyph: str
    name: Translated
    text: Translated
    own: Mapping[Hook, tuple[Listener, ...]]
    """Text about the card itself, which applies wherever it is played from."""
    standing: tuple[tuple[zones.Zone, Listener], ...]
    """Text that applies while the card lies in some zone."""

    @property
    def attack(self) -> Strike:
        """The attack that its text generates, where there is just one."""
        (only,) = self.attacks
        return only


Card = zones.Card[Face]


@dataclass(frozen=True, slots=True, eq=False)
class Goddess:
    id: str
    number: int
    """0 for the sets that are not legal in normal play."""
    name: Translated
    style: Translated
    art: str
    crest: str
    colour: str
    strike: str
    pool: tuple[Face, ...]
    zones: tuple[zones.Zone, ...]
    traits: tuple[Trait[Any], ...]
    mechanism: Rule
    """In force all game for a player who has her."""
