"""What lasts no longer than a turn: plays, attacks, boosts and the records that text counts."""

from collections.abc import Awaitable, Callable
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple, cast

import msgspec

from game.engine.zones import StoredSeat, Zone
from game.sakura.rules.attack_stats import AttackStats, Change, LiveStats
from game.sakura.rules.board import (
    Area,
)
from game.sakura.rules.faces import Card, Face

if TYPE_CHECKING:
    from game.sakura.rules.card_context import Play

Spot = Area | Card
"""Anything that can hold tokens."""


class How(StrEnum):
    """The way a card is played. Card text tells these apart."""

    NORMAL = "normal"
    FULL_POWER = "full_power"
    REACTION = "reaction"
    EFFECT = "effect"


class Boost(NamedTuple):
    """A change for its seat's next attack this turn that qualifies."""

    seat: StoredSeat
    source: str
    change: Change
    other_than: str | None = None
    """Only an attack of a goddess other than this one."""
    aura_at_most: int | None = None
    no_specials: bool = False

    def stored(self) -> "Boost":
        """The last field is left out while it is unset, as the checksums in records expect."""
        return self if self.no_specials else cast(Boost, self[:-1])


# The core's kinds of turn record. A basic action's kind is `BASIC` and then its name.
PLAYED = "play"
"""Its amount is the flare that the player had to pay from."""
ATTACKED = "attack"
DREW = "draw"
AURA_DAMAGED = "aura damage"
AURA_CHANGED = "aura changed"
"""By an attack's damage or by a basic action."""
BASIC = "basic "
PHASES = ("main phase", "end phase")


class TurnRecord(msgspec.Struct, frozen=True):
    """Something a seat did this turn that card text may count."""

    seat: int
    kind: str
    card: Card | None = None
    amount: int = 0
    copied: Face | None = None
    """What a played card was a copy of at the time, which it may have ceased to be [10-16]."""


Effect = Callable[["Play"], Awaitable[None]]


class Delayed(NamedTuple):
    """An effect booked for when a card or an attack has resolved [9-1-3-4]."""

    effect: Effect
    play: "Play"


class PlayOptions(NamedTuple):
    """What an effect says about a card that it has played."""

    free: bool = False
    """No flare is paid."""
    no_other_costs: bool = False
    against: "Attack | None" = None
    """The attack that the card is treated as reacting to."""
    changes: tuple[Change, ...] = ()
    """For the attack that an attack card makes."""
    stats: AttackStats | None = None
    """In place of the printed range and damage."""
    charge: int = 0
    """Added to the printed charge."""
    by_own_text: bool = False
    becomes_it: bool = False
    """The card is the one that it counts as, and no mere copy of it [10-39]."""
    challenge: Callable[["Play"], Awaitable[bool]] | None = None
    """Follows the costs, and says whether the play stands. If not, it has put the card away."""
    leaves: Effect | None = None
    """Puts the card away once it has resolved, in place of the usual rule."""


PLAIN = PlayOptions()


class Attack(msgspec.Struct, eq=False):
    """An attack is an object apart from its card [6-4]."""

    seat: int
    card: Card
    face: Face
    printed: AttackStats
    how: How | None
    """How its card was played; None for a generated attack."""
    changes: tuple[Change, ...] = ()
    boosts: tuple[Boost, ...] | None = None
    """Fixed when the attack is made."""
    broken_off: bool = False
    """It was stopped in the middle of its damage."""
    chosen: tuple[bool, bool] = (False, False)
    """Whether it was taken on aura, and on life. A lacerated one is taken and deals nothing."""
    aura_dealt: int | None = None
    life_dealt: int | None = None
    reacting: bool = False
    """It is a reaction, or is treated as one, and so opens no window."""
    reacted: bool = False
    """A card has been played as a reaction to it."""
    number: int = 0
    """Its place among its seat's attacks this turn, once it is made."""
    sets: Callable[["Play", LiveStats], None] | None = None
    """The text of a generated attack that sets its X."""
    after: tuple[Effect, ...] = ()
    """The After Attack text of a generated attack."""
    sink: Spot | None = None
    """Where the tokens of its damage go, in place of dust and flare."""
    dent: TurnRecord | None = None
    """The change that its damage made to an aura."""
    delayed: tuple[Delayed, ...] = ()
    came_from: Zone | None = None
    """Where its card lay, once that has been played."""
    measuring: bool = False
    """Its values are being worked out only for the sake of its range."""

    @property
    def name(self) -> str:
        return self.face.id_for(self.card.face)

    @property
    def back(self) -> str | None:
        """A generated attack is neither normal nor special, whatever made it [10-5]."""
        return None if self.how is None else self.card.face.back

    def is_by_other_than(self, goddess: str) -> bool:
        return self.face.is_of_other_than(goddess)
