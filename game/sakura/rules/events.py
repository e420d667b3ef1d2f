"""The duel's own events."""

from collections.abc import Iterable
from itertools import chain
from typing import Literal

import msgspec
from msgspec.structs import replace

from game.engine.events import Event, Log, Traced
from game.engine.words import Phrase, Translated
from game.engine.zones import SEAT_NAMES, CardView, Viewer
from game.sakura.rules.attack_stats import TRACKING
from game.sakura.rules.board import FLARE, LIFE
from game.sakura.rules.hooks import Cause, Harm
from game.sakura.rules.turn_state import How

Phase = Literal["setup", "start", "main", "end"]
Stage = Literal["made", "changed", "hit", "missed", "cancelled", "over", "out_of_range", "banned"]

_LIVES = tuple(area.key for area in LIFE)
_FLARES = tuple(area.key for area in FLARE)


class AttackView(msgspec.Struct, frozen=True):
    seat: int
    card: str
    generated: bool
    range: tuple[int, ...]
    aura: int | None
    life: int | None
    keywords: tuple[str, ...]
    aim: int | None = None
    """What its range is checked against, if it is tracking and its player has an aim."""

    def reaches(self, distance: int) -> bool:
        return (self.aim if TRACKING in self.keywords else distance) in self.range


class PhaseBegan(Event, frozen=True):
    phase: Phase


class TokensMoved(Traced, frozen=True):
    """An end of the move is an area's key, such as "a.aura", or a card."""

    source: str | CardView
    target: str | CardView
    amount: int
    cause: Cause

    def in_context(self, log: Log, viewer: Viewer, at: int) -> Event:
        if self.cause != "damage":
            return self
        last = next((e for e in log.before(viewer, at) if not isinstance(e, Reckoned)), None)
        if isinstance(last, DamageDealt) or (
            isinstance(last, TokensMoved) and last.cause == "damage"
        ):
            return self
        for event in log.before(viewer, at):
            if isinstance(event, DamageDealt) and event.takes_from(self.source):
                aura, life, flare = _lost(chain((self,), log.after(viewer, at)))
                rest = replace(event, aura=aura or None, life=life or None, flare=flare or None)
                return DamageResumed(self.source, self.target, self.amount, self.cause, rest)
        return self


class CountedTokensMoved(TokensMoved, frozen=True):
    """They are of a goddess's own kind, so a card at either end has its count changed too."""

    counter: str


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


class ResolutionReplaced(Event, frozen=True):
    """A card that `seat` played does not resolve, because of the card `by`."""

    seat: int
    card: str
    by: str


class BasicActionTaken(Event, frozen=True):
    seat: int
    action: str


class AttackReached(Event, frozen=True):
    stage: Stage
    attack: AttackView


class DamageDealt(Traced, frozen=True):
    """It is logged with the amounts that are due, and told with those that then move.

    Fewer move when a side runs out, when the tokens have nowhere to go, or when the automa turns
    up a special on the way. The rules put no question between this event and those moves.
    """

    seat: int
    aura: int | None
    life: int | None
    harm: Harm
    flare: int | None = None
    spared_by: str | None = None
    """The card because of which the duel would go on, should this take the last life."""

    def in_context(self, log: Log, viewer: Viewer, at: int) -> Event:
        aura, life, flare = _lost(log.after(viewer, at))
        return replace(
            self, aura=self.aura and aura, life=self.life and life, flare=self.flare and flare
        )

    def takes_from(self, source: str | CardView) -> bool:
        theirs = isinstance(source, CardView) or source.startswith(SEAT_NAMES[self.seat])
        due = self.life if source in _LIVES else self.flare if source in _FLARES else self.aura
        return theirs and bool(due)


class DamageResumed(TokensMoved, frozen=True):
    """How the first move is told when damage goes on after an interruption. It is never logged."""

    damage: DamageDealt
    """What this move and those straight after it take."""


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


class CounterChanged(Event, frozen=True):
    """A card's count of some kind that a goddess declares."""

    card: CardView
    name: str
    count: int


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
    distance_is_set: bool = False


def _lost(events: Iterable[Event]) -> tuple[int, int, int]:
    """The aura, life and flare that damage takes before anything else happens."""
    aura = life = flare = 0
    for event in events:
        if isinstance(event, TokensMoved) and event.cause == "damage":
            if event.source in _LIVES:
                life += event.amount
            elif event.source in _FLARES:
                flare += event.amount
            else:
                aura += event.amount
        elif not isinstance(event, Reckoned):
            break
    return aura, life, flare


EVENTS = (
    Reckoned,
    CardMarked,
    Announced,
    TwistActed,
    PhaseBegan,
    TokensMoved,
    CountedTokensMoved,
    VigorChanged,
    FlinchChanged,
    CardPlayed,
    BasicActionTaken,
    AttackReached,
    DamageDealt,
    Rebuilt,
    CardTurned,
    CounterChanged,
    ResolutionReplaced,
)
