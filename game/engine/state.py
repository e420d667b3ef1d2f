"""The part of a position that every game has."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Generic, Self, TypeVar

import msgspec

from game.engine.events import Result, TraitValue
from game.engine.hooks import HookIndex, Lasting, Rule
from game.engine.rng import Rng
from game.engine.zones import SEAT_NAMES, SEATS, Audience, F, Piles, Place, StoredPiles, StoredSeat

V = TypeVar("V", bound=TraitValue, covariant=True)
W = TypeVar("W", bound=TraitValue)


class Trait(Generic[V]):
    """A value that a seat's own rules keep in the state, without the core knowing of it."""

    __slots__ = ("audience", "bears_on_text", "choices", "default", "keys", "name", "shared")

    def __init__(
        self,
        name: str,
        default: V,
        *,
        choices: tuple[int | str, ...] = (),
        audience: Audience = Audience.BOTH,
        shared: bool = False,
        bears_on_text: bool = True,
    ) -> None:
        """Without `bears_on_text` it must never decide which text is in force."""
        self.bears_on_text = bears_on_text
        self.name = name
        self.default = default
        self.choices = choices
        self.audience = audience
        self.shared = shared
        self.keys = tuple(name if shared else f"{seat}.{name}" for seat in SEAT_NAMES)


class StoredState(msgspec.Struct):
    piles: StoredPiles
    rng: int
    turn: int
    active: StoredSeat
    step: str
    result: Result | None
    traits: dict[str, TraitValue]
    lasting: list[tuple[str, StoredSeat, str, int | None, int]]


class State(ABC, Generic[F]):
    """Plain data. `step` says what the rules do next, so a state between steps is a whole game."""

    __slots__ = (
        "active",
        "hooks",
        "lasting",
        "piles",
        "result",
        "rng",
        "secrets_used",
        "step",
        "traits",
        "turn",
    )

    def __init__(self, seed: int, step: str) -> None:
        self.piles: Piles[F] = Piles()
        self.rng = Rng(seed)
        self.turn = 1
        self.active = 0
        self.step = step
        self.result: Result | None = None
        self.traits: dict[str, TraitValue] = {}
        self.lasting: tuple[Lasting, ...] = ()
        self.hooks: HookIndex = {}
        self.secrets_used = 0
        """How often a secret has decided what happens, though no new card need come to light.

        It only stops undo, which compares moments of one running match, so it is never stored.
        """

    def copy(self) -> Self:
        other = object.__new__(type(self))
        other.piles = self.piles.copy()
        other.rng = Rng(self.rng.state)
        other.turn = self.turn
        other.active = self.active
        other.step = self.step
        other.result = self.result
        other.traits = self.traits.copy()
        other.lasting = self.lasting
        other.hooks = self.hooks
        other.secrets_used = self.secrets_used
        return other

    def trait(self, trait: Trait[W], seat: int) -> W:
        return self.traits.get(trait.keys[seat], trait.default)  # type: ignore[return-value]

    def audience(self, trait: Trait[W], seat: int) -> Audience:
        return trait.audience

    def horizon(self, seat: int) -> tuple[int, ...]:
        """Changes whenever `seat` may have learnt something that undoing would let it use."""
        return (self.rng.state, self.piles.learned[seat], self.turn, self.secrets_used)

    def redeal(self, seat: int, rng: Rng) -> None:
        """Become a world that `seat` cannot tell from this one, chosen without its secrets."""
        self.piles.redeal(seat, rng)
        self.rng = Rng(rng.seed())

    def take_deal(self, world: Self) -> None:
        """Become `world`, a redealt state of this same moment, for far less than a redeal costs.

        Whatever a game's `redeal` changes, this must take over.
        """
        self.piles = world.piles.copy()
        self.rng = Rng(world.rng.state)

    @abstractmethod
    def store(self) -> msgspec.Struct:
        """Everything in the state, by name."""

    def without_history(self) -> Self:
        """The state less whatever only ever grows, which would hide that it has recurred."""
        return self

    def checksum(self) -> str:
        encoded = msgspec.json.encode(self.store(), order="sorted")
        return hashlib.blake2b(encoded, digest_size=8).hexdigest()

    def position_key(self, exact: bool = False) -> bytes:
        """The same for any orders of play that have come to one position.

        It leaves out who knows what and, unless `exact`, the order within piles that have none.
        """
        return self._key_of(self.store(), exact)

    def _key_of(self, stored: msgspec.Struct, exact: bool) -> bytes:
        for part in msgspec.structs.astuple(stored):
            if isinstance(part, StoredState):
                part.piles.tags, part.piles.learned = [], []
                cards = self.piles.all()
                for pile in () if exact else part.piles.piles.values():
                    if len(pile) > 1 and not self.piles.place(cards[pile[0]]).zone.ordered:
                        pile.sort()
        return msgspec.json.encode(stored, order="sorted")

    def _store_shared(self) -> StoredState:
        lasting = [
            (rule.name, seat, until, card.index if card else None, amount)
            for rule, seat, until, card, amount in self.lasting
        ]
        return StoredState(
            self.piles.store(),
            self.rng.state,
            self.turn,
            self.active,
            self.step,
            self.result,
            self.traits.copy(),
            lasting,
        )

    def restore_shared(
        self,
        stored: StoredState,
        face: Callable[[str], F],
        places: Mapping[str, Place],
        rules: Mapping[str, Rule],
    ) -> None:
        self.piles = Piles.restore(stored.piles, face, places)
        self.rng = Rng(stored.rng)
        self.turn = stored.turn
        self.active = SEATS[stored.active]
        self.step = stored.step
        self.result = stored.result
        self.traits = stored.traits.copy()
        cards = self.piles.all()
        self.lasting = tuple(
            Lasting(rules[name], seat, until, None if card is None else cards[card], amount)
            for name, seat, until, card, amount in stored.lasting
        )
