"""What is printed on a card, and the goddess it belongs to."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

import msgspec

from game.engine import zones
from game.engine.hooks import Hook, Listener, Rule
from game.engine.words import Translated
from game.sakura.rules.attack_stats import AttackStats
from game.sakura.rules.declarations import (
    CardClass,
    CardCounter,
    GoddessArea,
    GoddessTrait,
    GoddessZone,
    ScenarioKey,
)

if TYPE_CHECKING:
    from game.sakura.rules.side import Side

CardType = Literal["attack", "action", "enhancement", "undefined"]
Subtype = Literal["reaction", "full_power"]
Season = Literal["spring", "summer", "autumn", "winter"]

NORMAL = "normal"
SPECIAL = "special"
CLASSES = (CardClass(NORMAL, NORMAL, in_hand=True), CardClass(SPECIAL, SPECIAL))
"""A goddess may declare more."""

REVERSE = ".reverse"
"""Ends the id and the key of a card's second side."""
BLANK = ".blank"
"""Ends the id of a two-sided card while neither side applies."""

TERMINAL = "terminal"
UNGUARDED = "unguarded"
ALL_OUT = "all_out"


@dataclass(frozen=True, slots=True, eq=False)
class Face:
    id: str
    key: str
    """What its goddess's module calls it."""
    home: str
    """The goddess in whose file it is written, and whose art it wears."""
    goddesses: tuple[str, ...]
    """Whose card the rules take it for. All forms of a goddess are one goddess."""
    back: str
    """The name of its class, such as normal or special."""
    card_class: CardClass
    type: CardType
    subtype: Subtype | None
    keywords: frozenset[str]
    numbers: Mapping[str, int]
    """Its goddess's keywords that come with a figure."""
    stats: AttackStats | None
    attacks: tuple[AttackStats, ...]
    """The attacks that its text generates."""
    charge: int | None
    cost: int | None
    """An X counts as 0 until the card's text sets it."""
    cost_text: str | None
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
    is_plain: bool
    """Whether it can be played depends on no text of its own, but only on its cost and range."""
    changeable: bool
    """Its own text can make it another side of itself, or a copy."""
    automa: str | None = None
    """How the automa treats it, where its numbers do not say (R2, R21, R23)."""
    sidesteps: tuple[int, ...] = ()
    """The ways that a reaction can move the distance before the attack hits."""
    usual_cost: int | None = None
    """What a special that seldom costs what is printed comes to. No rule reads it."""
    terms: tuple[str, ...] = ()
    """Glossary terms that explain it, besides those that its text links to."""
    takes_name: bool = False
    """While it copies a card it has that name too, unlike most copies."""
    stand_in: bool = False
    """It is played on behalf of a card that stays face down, and is itself in no deck."""
    other_range: tuple[int, ...] = ()
    """The range printed on any side of a two-sided card that is not up."""
    reverse: "Face | None" = None
    """The second side of a card that has two."""
    printed: "Face | None" = None
    """What it was before another card's text rewrote its subtype or its keywords."""

    def is_side_of(self, printed: "Face") -> bool:
        """Whether this is that card itself, whichever side is up, and not a card that it copies."""
        return self.id in (printed.id, printed.id + REVERSE, printed.id + BLANK)

    def id_for(self, printed: "Face") -> str:
        """What players call a card that counts as this: itself, unless it shows another name."""
        renamed = printed.stand_in or (self.is_side_of(printed) and self.name != printed.name)
        return self.id if renamed else printed.id

    @property
    def is_component(self) -> bool:
        """Whether it never lies among a player's own cards, but only in a goddess's piles."""
        return self.back != SPECIAL and not self.card_class.in_hand

    def is_of_other_than(self, goddess: str) -> bool:
        return any(own != goddess for own in self.goddesses)

    @property
    def attack(self) -> AttackStats:
        """The attack that its text generates, where there is just one."""
        (only,) = self.attacks
        return only


Card = zones.Card[Face]


class Trail(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How her weapon's blow crosses the air."""

    art: str
    """A picture in assets/art/effects."""
    shots: int = 0
    """How many it looses. With none, it is swung."""
    size: tuple[float, float] = (400, 300)
    spin: float = 0
    spread: float = 0


@dataclass(frozen=True, slots=True, eq=False)
class Goddess:
    """One form of a goddess."""

    id: str
    base: str
    """The goddess's own id, which is also her original form's if she has one."""
    base_name: Translated
    number: int
    """0 for the sets that are not legal in normal play."""
    name: Translated
    style: Translated
    art: str
    crest: str
    colour: str
    trail: Trail
    season: Season
    """A duel against her is fought in it."""
    portrait_centre: tuple[float, float]
    """Where her face is, in shares of the width and height of her figure's picture."""
    label_offset: float
    """How far behind her feet the count of her aura stands."""
    pool: tuple[Face, ...]
    """The cards that a deck is picked from."""
    kit: tuple[tuple[Face, zones.Zone], ...]
    """The cards that are laid out for her whatever the deck, and where."""
    reference: tuple[Face, ...]
    """Tables that her cards refer to, which are never laid out."""
    zones: tuple[GoddessZone, ...]
    traits: tuple[GoddessTrait[Any], ...]
    areas: tuple[GoddessArea, ...]
    counters: tuple[CardCounter, ...]
    scenario_keys: tuple[ScenarioKey, ...]
    marks: tuple[str, ...]
    """The states that her mechanism puts played cards in."""
    mechanism: Rule
    """In force all game for a player who has her."""
    readings: Callable[["Side"], dict[str, int]] | None
    """Public figures that her cards test, for an interface to show."""

    @property
    def suffix(self) -> str:
        """Such as "a1", and "" for an original form."""
        return self.id.removeprefix(self.base).removeprefix("-")

    @property
    def cards(self) -> tuple[Face, ...]:
        return (*self.pool, *dict.fromkeys(face for face, _ in self.kit), *self.reference)
