"""Play Spirit's own events. Every change of zone is also told by the shared `CardMoved`."""

from typing import Literal

import msgspec

from game.engine.events import Event
from game.engine.zones import CardView
from game.spirit.faces import Timing

Cause = Literal["battle", "effect", "zero_power"]
Outcome = Literal["hit", "battle", "stopped"]


class UnitView(msgspec.Struct, frozen=True, omit_defaults=True):
    """A card on the field. `face` is its form, if it has Transformed."""

    face: str
    power: int | None
    """None for an object."""
    inactive: bool = False
    frozen: bool = False
    purified: bool = False
    fresh: bool = False
    """It entered the field this turn."""
    used: bool = False
    sheltered: bool = False


class LifeChanged(Event, frozen=True):
    seat: int
    life: int
    by: int


class ManaChanged(Event, frozen=True):
    seat: int
    mana: int
    spent: int


class UnitChanged(Event, frozen=True):
    """A mark, the power or the form changed, for any reason. `before` is None on arrival."""

    card: CardView
    before: UnitView | None
    after: UnitView


class CardPlayed(Event, frozen=True):
    seat: int
    card: CardView
    emergency: bool


class EffectActivated(Event, frozen=True):
    """An effect joins the chain. `face` names its text, and `target` is the card it picked."""

    seat: int
    card: CardView
    face: str
    timing: Timing
    target: CardView | None


class EffectResolved(Event, frozen=True):
    """The newest effect leaves the chain."""

    seat: int
    face: str


class AttackDeclared(Event, frozen=True):
    seat: int
    attacker: CardView
    target: CardView | None
    """None for the opposing player."""


class Blocked(Event, frozen=True):
    seat: int
    blocker: CardView


class Battled(Event, frozen=True):
    attacker: CardView
    defender: CardView
    powers: tuple[int, int]


class AttackEnded(Event, frozen=True):
    outcome: Outcome


class Destroyed(Event, frozen=True):
    seat: int
    card: CardView
    cause: Cause


class Withstood(Event, frozen=True):
    """A protection kept a card from being destroyed or affected."""

    seat: int
    card: CardView


class Burned(Event, frozen=True):
    """So many cards are about to go from the deck to the graveyard."""

    seat: int
    amount: int


class DeckRanOut(Event, frozen=True):
    seat: int


class TurnEnded(Event, frozen=True):
    seat: int


EVENTS = (
    LifeChanged,
    ManaChanged,
    UnitChanged,
    CardPlayed,
    EffectActivated,
    EffectResolved,
    AttackDeclared,
    Blocked,
    Battled,
    AttackEnded,
    Destroyed,
    Withstood,
    Burned,
    DeckRanOut,
    TurnEnded,
)
