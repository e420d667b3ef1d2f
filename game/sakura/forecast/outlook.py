"""What may threaten a seat next turn, as plain data. A forecast is worked out from this alone."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import Literal

import msgspec

Source = Literal["card", "goddess", "twist"]
Limit = Literal["unknown", "rebuilt", "unseen", "special", "unseen_special"]
"""Cards that share some places: not known to be in hand, only to be had by a rebuild and a draw,
never yet seen, unused specials, and unused specials never yet seen."""

CERTAIN = 100


class Hit(msgspec.Struct, frozen=True):
    """An attack, or damage that lets its taker choose a side."""

    range: tuple[int, ...] | None
    """None reaches every distance."""
    aura: int | None
    life: int


class Blow(msgspec.Struct, frozen=True, omit_defaults=True):
    """The most that something can do for the opponent in one turn."""

    hits: tuple[Hit, ...] = ()
    damage: int = 0
    """Life that it takes at any distance, whatever the aura."""
    strips: int = 0
    """Aura that it takes."""
    closer: int = 0
    away: int = 0
    moves: int = 0
    """Steps in either direction."""
    actions: int = 0
    """Vigor and free basic actions."""
    draws: int = 0
    flare: int = 0
    each_aura: int = 0
    each_life: int = 0
    """These two are added to every attack."""
    swaps: bool = False
    """Any attack's aura and life damage may change places."""
    hastens: bool = False
    """It can empty an enhancement early."""
    unbounded: bool = False

    @property
    def modifies(self) -> bool:
        return bool(self.each_aura or self.each_life or self.swaps)

    @property
    def hurts(self) -> bool:
        return bool(self.hits or self.damage or self.strips or self.modifies or self.unbounded)


NO_BLOW = Blow()


def together(blows: Iterable[Blow]) -> Blow:
    """All of them, one after another."""
    some = [blow for blow in blows if blow != NO_BLOW]
    if len(some) < 2:
        return some[0] if some else NO_BLOW
    hits, *amounts = zip(*map(msgspec.structs.astuple, some), strict=True)
    sums = (any(each) if isinstance(each[0], bool) else sum(each) for each in amounts)
    return Blow(sum(hits, ()), *sums)  # type: ignore[arg-type]


def any_one(blows: Iterable[Blow]) -> Blow:
    """No less than whichever one of them is chosen."""
    some = [blow for blow in blows if blow != NO_BLOW]
    if len(some) < 2:
        return some[0] if some else NO_BLOW
    hits, *amounts = zip(*map(msgspec.structs.astuple, some), strict=True)
    merged = tuple(_strongest([hit for hit in rank if hit]) for rank in zip_longest(*hits))
    return Blow(merged, *map(max, amounts))


def _strongest(hits: list[Hit]) -> Hit:
    ranges = [hit.range for hit in hits if hit.range is not None]
    auras = [hit.aura for hit in hits if hit.aura is not None]
    reach = tuple(sorted(set().union(*ranges))) if len(ranges) == len(hits) else None
    aura = max(auras) if len(auras) == len(hits) else None
    return Hit(reach, aura, max(hit.life for hit in hits))


class Threat(msgspec.Struct, frozen=True, omit_defaults=True):
    """A card that the opponent may play, or something that is in force without being played."""

    name: str
    """The id of a card, a goddess or a twist."""
    ceiling: Blow
    plain: Blow = NO_BLOW
    """By its printed numbers, without the bonuses that it might come to have."""
    source: Source = "card"
    in_force: bool = False
    chance: int = CERTAIN
    """In percent, that the opponent will have it, were hidden cards dealt at random."""
    cards: int = 0
    """How many it takes from the hand."""
    cost: int = 0
    full_power: bool = False
    limits: tuple[Limit, ...] = ()
    provoked: bool = False
    """It comes only of the seat's own reaction or challenge."""
    exact: Literal["no", "last", "yes"] = "no"
    """Whether it surely makes its printed attack: at any point of a turn, or as the last play."""


class Outlook(msgspec.Struct, frozen=True):
    """The opponent's next turn, were the seat to end its own now. The distance is left open."""

    life: int
    aura: int
    """These two are the seat's. The rest are the opponent's, after their start phase."""
    cards: int
    vigor: int
    flare: int
    their_aura: int
    mastery: int
    farthest: int
    """The greatest distance to be forecast."""
    threats: tuple[Threat, ...]
    limits: dict[Limit, int]
    hands: tuple[tuple[int, ...], ...]
    """Some hands that they might have, with their specials, as indices of `threats`."""
    is_calm: bool
    """No text in force can get in the way of a printed attack or a basic action."""
    queue: tuple[int, ...] | None = None
    """The automa plays these first, in this order. The list stops at a card that is no threat."""
    is_spared: bool = False
    """The seat would play on with no life."""
