"""Everything that a game of Play Spirit is between two steps."""

from enum import StrEnum
from typing import NamedTuple, Self

import msgspec

from game.engine.rng import Rng
from game.engine.state import State, StoredState
from game.engine.zones import StoredSeat
from game.spirit.board import STARTING_LIFE
from game.spirit.faces import Card, Face
from game.spirit.guesses import guess_cards


class Step(StrEnum):
    DEAL = "deal"
    DRAW = "draw"
    MANA = "mana"
    DAWN = "dawn"
    MAIN = "main"
    END = "end"


class Unit(NamedTuple):
    """What a card has while it is on the field, and forgets on leaving (R7)."""

    face: Face
    change: int = 0
    inactive: bool = False
    frozen: bool = False
    purified: bool = False
    fresh: bool = False
    """It entered the field this turn."""
    used: bool = False
    """Its Use effect was activated this turn."""
    sheltered: bool = False
    """Neither battle nor effects destroy it this turn."""

    @property
    def has_text(self) -> bool:
        """One that other cards do not affect ignores an inherited Purify (R14, R17)."""
        return not self.purified or "unaffected" in self.face.keywords


class StoredSpirit(msgspec.Struct):
    shared: StoredState
    first: StoredSeat
    life: tuple[int, int]
    mana: tuple[int, int]
    spent: tuple[int, int]
    boost: tuple[bool, bool]
    boost_unspent: bool
    units: list[tuple[int, str, int, bool, bool, bool, bool, bool, bool]]


class SpiritState(State[Face]):
    __slots__ = ("boost", "boost_unspent", "first", "life", "mana", "pool", "spent", "units")

    def __init__(self, seed: int, pool: tuple[Face, ...]) -> None:
        super().__init__(seed, Step.DEAL)
        self.pool = pool
        """Every card that a deck could hold."""
        self.first = 0
        self.life = [STARTING_LIFE, STARTING_LIFE]
        self.mana = [0, 0]
        """Active mana. Colour does not matter, so the cards in the zone are only for show (R2)."""
        self.spent = [0, 0]
        self.boost = [False, False]
        self.boost_unspent = False
        """This turn's boost card is among the active mana."""
        self.units: dict[Card, Unit] = {}

    def copy(self) -> Self:
        other = super().copy()
        other.pool = self.pool
        other.first = self.first
        other.life = self.life.copy()
        other.mana = self.mana.copy()
        other.spent = self.spent.copy()
        other.boost = self.boost.copy()
        other.boost_unspent = self.boost_unspent
        other.units = self.units.copy()
        return other

    def redeal(self, seat: int, rng: Rng) -> None:
        """A deck list is secret too, so the opponent's hidden cards are made up, not shuffled."""
        piles = self.piles
        known: list[Face] = []
        hidden: list[Card] = []
        for card in piles.all():
            if card.owner != seat and card.face.cost is not None:
                if piles.knows(seat, card):
                    known.append(card.face)
                else:
                    hidden.append(card)
        guesses = guess_cards(self.pool, known, len(hidden), rng)
        piles.recast(dict(zip(hidden, guesses, strict=True)))
        super().redeal(seat, rng)

    def store(self) -> StoredSpirit:
        return StoredSpirit(
            self._store_shared(),
            self.first,
            (self.life[0], self.life[1]),
            (self.mana[0], self.mana[1]),
            (self.spent[0], self.spent[1]),
            (self.boost[0], self.boost[1]),
            self.boost_unspent,
            [(card.index, unit.face.id, *unit[1:]) for card, unit in self.units.items()],
        )
