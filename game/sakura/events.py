"""The duel's own events."""

from typing import Literal

import msgspec

from game.engine.events import Event
from game.engine.words import Phrase, Translated
from game.engine.zones import CardView
from game.sakura.hooks import Cause, Harm
from game.sakura.state import How

Phase = Literal["setup", "start", "main", "end"]
Stage = Literal["made", "changed", "hit", "missed", "cancelled", "over", "out_of_range"]


class AttackView(msgspec.Struct, frozen=True):
    seat: int
    card: str
    generated: bool
    range: tuple[int, ...]
    aura: int | None
    life: int | None
    keywords: tuple[str, ...]


class PhaseBegan(Event, frozen=True):
    phase: Phase


class TokensMoved(Event, frozen=True):
    """An end of the move is an area's key, such as "a.aura", or a card."""

    source: str | CardView
    target: str | CardView
    amount: int
    cause: Cause


class VigorChanged(Event, frozen=True):
    seat: int
    vigor: int
    by: int


class FlinchChanged(Event, frozen=True):
    seat: int
    flinch: bool


class CardPlayed(Event, frozen=True):
    seat: int
    card: str
    how: How
    counts_as: str | None = None
    """The other side, or the other card, that it is played as."""


class BasicActionTaken(Event, frozen=True):
    seat: int
    action: str


class AttackReached(Event, frozen=True):
    stage: Stage
    attack: AttackView


class DamageDealt(Event, frozen=True):
    seat: int
    aura: int | None
    life: int | None
    harm: Harm


class Rebuilt(Event, frozen=True):
    seat: int


class CardTurned(Event, frozen=True):
    """A card left play, or came back, by a keyword."""

    seat: int
    card: str
    keyword: Literal["disenchant", "unguarded", "resurgence"]


class CardMarked(Event, frozen=True):
    """`mark` is a glossary term, or None when the card has lost its mark."""

    card: CardView
    mark: str | None


class Announced(Event, frozen=True):
    """Something that a goddess's mechanism did, which no other event tells. `term` names it."""

    seat: int
    term: str
    says: Phrase


class TwistActed(Event, frozen=True):
    """One of the twists that `seat` holds is about to do something."""

    seat: int
    twist: str
    name: Translated


class Reckoned(Event, frozen=True):
    """Figures that are worked out from the table have changed in a way that no move shows."""

    distance: int
    mastery: int
    readings: tuple[dict[str, int], ...]
    counts_as: tuple[tuple[CardView, str], ...]
    """Each face-up card that is now its other side, or a copy."""


EVENTS = (
    Reckoned,
    CardMarked,
    Announced,
    TwistActed,
    PhaseBegan,
    TokensMoved,
    VigorChanged,
    FlinchChanged,
    CardPlayed,
    BasicActionTaken,
    AttackReached,
    DamageDealt,
    Rebuilt,
    CardTurned,
)
