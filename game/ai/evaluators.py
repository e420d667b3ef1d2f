"""Putting a number on a position."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import exp
from operator import mul
from typing import Any, ClassVar, Self

from game.engine.game import Game
from game.engine.reading import convert, located, read_toml
from game.resources import ASSETS

WON = 30.0
"""The value of a game won, in log-odds."""

Terms = Callable[[Any, int], list[float]]


class Evaluator(ABC):
    is_zero_sum: ClassVar[bool] = False
    """A search may take the opponent's values to be its own, negated, which halves its work."""

    def value(self, game: Game[Any], seat: int) -> float:
        """The log-odds that a seat wins."""
        if (result := game.state.result) is not None:
            return 0.0 if result.winner is None else WON if result.winner == seat else -WON
        return self.estimate(game, seat)

    @abstractmethod
    def estimate(self, game: Any, seat: int) -> float:
        """The value of a game that is not over, from only what `seat` knows."""


@dataclass(frozen=True)
class WeightedSum(Evaluator):
    names: tuple[str, ...]
    terms: Terms
    weights: tuple[float, ...]

    @classmethod
    def read(cls, file: str, names: Sequence[str], terms: Terms) -> Self:
        """With the weights in a file under assets/ai/, which must have one for every name."""
        path = ASSETS / "ai" / file
        table, weights = read_toml(path), []
        for name in names:
            with located(f"{path}: {name}"):
                role, _, term = name.rpartition(".")
                weights.append(convert((table.get(role, {}) if role else table).get(term), float))
        return cls(tuple(names), terms, tuple(weights))

    def estimate(self, game: Any, seat: int) -> float:
        return float(sum(map(mul, self.weights, self.terms(game, seat))))


def chance(value: float) -> float:
    return 1 / (1 + exp(-value))
