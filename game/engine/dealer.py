"""How a game's decks are found and checked, and a new game is laid out with them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import msgspec

from game.engine.rng import Rng
from game.engine.state import State

D = TypeVar("D")


class Lineup(msgspec.Struct, frozen=True):
    """What a seat brings, by id. A card is named once for each copy."""

    goddesses: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()


class Conditions(NamedTuple):
    """How a game begins, where that is not as usual. A game takes only those that it has."""

    first: int | None = None
    """None leaves it to chance. The automa never goes first."""
    automa: int | None = None
    """Its seat."""
    variants: Sequence[str] = ()
    """The automa's."""
    numbers: Mapping[str, int] = {}
    """By the keys of `Dealer.numbers`."""
    twists: Sequence[Any] = ()
    """The first seat's."""


class Dealer(ABC, Generic[D]):
    has_goddesses: ClassVar[bool] = False
    """A player chooses goddesses, who bring the cards, and not the cards alone."""
    has_automa: ClassVar[bool] = False
    has_twists: ClassVar[bool] = False
    most_copies: ClassVar[int]
    numbers: ClassVar[Mapping[str, tuple[int, int]]]
    """The facts that may begin otherwise than usual, each with its least and greatest value."""

    @abstractmethod
    def named_deck(self, name: str) -> D:
        """A ready deck by its id or, in a game that has them, any deck by its code or link."""

    @abstractmethod
    def random_deck(self, rng: Rng) -> D: ...

    @abstractmethod
    def choice_id(self, name: str) -> str:
        """The id of a goddess that a player may choose or, in a game without them, of a card."""

    @abstractmethod
    def read_lineup(self, goddesses: Sequence[str], cards: Sequence[str]) -> Lineup:
        """From names in any language. Raises `InputError` unless it is a legal deck."""

    @abstractmethod
    def pack(self, deck: D) -> Lineup:
        """In the deck's order. Cards hold functions, so only ids can go to another process."""

    @abstractmethod
    def unpack(self, lineup: Lineup) -> D: ...

    @abstractmethod
    def lay_out(self, decks: Sequence[D], seed: int, conditions: Conditions) -> State[Any]:
        """The game before the opening hands."""
