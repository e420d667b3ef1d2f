"""What may threaten a seat next turn, as plain data. A forecast is worked out from this alone."""

from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Any, Literal

import msgspec

Source = Literal["card", "goddess", "twist"]
Limit = Literal["unknown", "rebuilt", "unseen", "special", "unseen_special", "terminal"]
"""Cards that share some places: not known to be in hand, only to be had by a rebuild and a draw,
never yet seen, the automa's specials, specials never yet seen, and those that end the turn."""

CERTAIN = 100
# An outlook may come from another computer, so what decides the work that it takes is bounded.
_Distance = Annotated[int, msgspec.Meta(ge=0, le=30)]
_Few = msgspec.Meta(max_length=60)


class Hit(msgspec.Struct, frozen=True):
    """An attack, or damage that lets its taker choose a side."""

    range: Annotated[tuple[_Distance, ...], _Few] | None
    """None reaches every distance."""
    aura: int | None
    life: int


class Blow(msgspec.Struct, frozen=True, omit_defaults=True):
    """The most that something can do for the opponent in one turn."""

    hits: Annotated[tuple[Hit, ...], msgspec.Meta(max_length=200)] = ()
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
    spends: int = 0
    """Further cards that it takes from the hand."""
    picks: tuple[tuple["Blow", ...], ...] = ()
    """Besides, one of each of these. Their bonuses to all attacks and their flags are its own."""

    def __post_init__(self) -> None:
        if not all(self.picks):
            raise ValueError("a pick has no choices")

    def greatest(self, measure: Callable[["Blow"], int]) -> int:
        picked = (max(each.greatest(measure) for each in pick) for pick in self.picks)
        return measure(self) + sum(picked)

    def every_hit(self) -> Iterator[Hit]:
        yield from self.hits
        yield from (hit for pick in self.picks for each in pick for hit in each.every_hit())

    @property
    def modifies(self) -> bool:
        return bool(self.each_aura or self.each_life or self.swaps)

    @property
    def hurts(self) -> bool:
        harms = self.greatest(lambda blow: len(blow.hits) + blow.damage + blow.strips)
        return bool(harms or self.modifies or self.unbounded)


NO_BLOW = Blow()


def together(blows: Iterable[Blow]) -> Blow:
    """All of them, one after another."""
    some = [blow for blow in blows if blow != NO_BLOW]
    if len(some) < 2:
        return some[0] if some else NO_BLOW
    hits, *amounts, picks = zip(*map(msgspec.structs.astuple, some), strict=True)
    sums: list[Any] = [any(each) if isinstance(each[0], bool) else sum(each) for each in amounts]
    return msgspec.structs.replace(Blow(sum(hits, ()), *sums), picks=sum(picks, ()))


def any_one(blows: Iterable[Blow]) -> Blow:
    """Whichever one of them is chosen."""
    some = tuple(dict.fromkeys(blows))
    if len(some) < 2:
        return some[0] if some else NO_BLOW
    shared = ("each_aura", "each_life", "swaps", "hastens", "unbounded")
    return Blow(picks=(some,), **{name: max(getattr(b, name) for b in some) for name in shared})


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
    flare_needed: int = 0
    """All that the automa must gather before its ladder turns this card up."""
    full_power: bool = False
    backs: int = 0
    """How far the distance must first have grown this turn."""
    limits: tuple[Limit, ...] = ()
    provoked: bool = False
    """It comes only of the seat's own reaction or challenge."""
    exact: Literal["no", "last", "yes"] = "no"
    """Whether it surely makes its printed attack: at any point of a turn, or as the last play."""


class Outlook(msgspec.Struct, frozen=True):
    """The opponent's next turn, were the seat to end its own now. The distance is left open."""

    life: int
    aura: Annotated[int, msgspec.Meta(ge=0, le=99)]
    """These two are the seat's. The rest are the opponent's, after their start phase."""
    cards: int
    vigor: int
    flare: int
    their_aura: int
    mastery: int
    farthest: _Distance
    """The greatest distance to be forecast."""
    threats: Annotated[tuple[Threat, ...], msgspec.Meta(max_length=300)]
    limits: dict[Limit, int]
    hands: Annotated[tuple[Annotated[tuple[int, ...], _Few], ...], _Few]
    """Some hands that they might have, with their specials, as indices of `threats`."""
    is_calm: bool
    """No text in force can get in the way of a printed attack or a basic action."""
    queue: tuple[int, ...] | None = None
    """The automa plays these first, in this order. The list stops at a card that is no threat."""
    is_spared: bool = False
    """The seat would play on with no life."""

    def __post_init__(self) -> None:
        named = {at for each in (*self.hands, self.queue or ()) for at in each}
        if not named <= set(range(len(self.threats))):
            raise ValueError("an index names no threat")
        if any(threat.exact != "no" and not threat.plain.hits for threat in self.threats):
            raise ValueError("an exact threat has no attack")
