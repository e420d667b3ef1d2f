"""Rating a position with the trained network.

Each side's features are summed into its own units. A hidden layer over both gives log-odds and the
stakes, by which a plain sum is multiplied: a life counts for more near the end. The plain sum is
the game's first guess, corrected by a weight for each feature.
"""

from typing import Any

import numpy as np

from game.ai.evaluators import Evaluator
from game.ai.learned.features import TERM_AMOUNT, Feature, Senses, parts
from game.ai.learned.weights import UNIT, Weights

_MOST_GROUPS = 20_000
_ROOM_FOR_ONE_POSITION = 4_000
_GRAIN = 64
"""Amounts are rounded to 1/_GRAIN, which keeps a group's sum exact."""
_MOST_FEATURES = 256
_SURE = 12.0
"""No estimate goes beyond this, so that none is taken for a result."""


class _Sums(dict[Feature, int]):
    """The row of `table` that holds each feature's weights. A name never trained has zeros."""

    def __init__(self, weights: Weights) -> None:
        self._names = {name: row for row, name in enumerate(weights.names, 1)}
        count, width = weights.rows.shape
        self.table = np.zeros((1 + count + _MOST_GROUPS, width), np.float32)
        self.table[1 : 1 + count] = weights.rows
        self._first: int = 1 + count
        self._next: int = self._first

    def __missing__(self, feature: Feature) -> int:
        if isinstance(feature, str):
            return self._names.get(feature, 0)
        rows, amounts = [], []
        for part, amount in parts(feature):
            rows.append(self[part])
            amounts.append(round(amount * _GRAIN) / _GRAIN)
        row = self[feature] = self._next
        self._next += 1
        np.rint(np.array(amounts, np.float32).dot(self.table.take(rows, 0)), out=self.table[row])
        return row

    def make_room(self) -> None:
        if self._next + _ROOM_FOR_ONE_POSITION > len(self.table):
            self.clear()
            self._next = self._first


class Network(Evaluator):
    is_zero_sum = True

    def __init__(self, senses: Senses, weights: Weights) -> None:
        self._read, self._sums = senses.read, _Sums(weights)
        self._terms, width = senses.first_guess.terms, weights.rows.shape[1]
        # The terms are scaled to whole numbers, and their rows so that the sums stay exact.
        rows = [self._sums[name] for name in senses.first_guess.names]
        self._term_rows = self._sums.table[rows].astype(float) * TERM_AMOUNT / _GRAIN
        self._term_rows[:, 0] += np.rint(np.array(senses.first_guess.weights) * UNIT) / _GRAIN
        self._sides = np.zeros((2, width), np.float32)
        self._units = np.zeros(2 * width)
        self._ones = [np.ones(count, np.float32) for count in range(_MOST_FEATURES)]
        # Each side's first number is no unit, and so gets weights of zero.
        self._hidden = np.insert(weights.hidden.astype(float), (0, width - 1), 0, axis=0)
        self._hidden_bias = weights.hidden_bias.astype(float) * UNIT
        self._out = weights.out[:, :2].astype(float) / UNIT**3

    def estimate(self, game: Any, seat: int) -> float:
        mover, features = self._read(game, seat)
        sums, sides = self._sums, self._sides
        sums.make_room()
        for side in (0, 1):
            rows = list(map(sums.__getitem__, features[side]))
            self._ones[len(rows)].dot(sums.table.take(rows, 0), sides[side])
        terms = np.rint(np.array(self._terms(game, seat)) * (_GRAIN if seat == mover else -_GRAIN))
        sides[0] += np.rint(terms.dot(self._term_rows))
        hidden = np.maximum(sides.ravel(), 0, out=self._units).dot(self._hidden)
        hidden += self._hidden_bias
        odds, stakes = np.maximum(hidden, 0, out=hidden).dot(self._out).tolist()
        value: float = odds + (1 + stakes) * (sides.item(0, 0) - sides.item(1, 0)) / UNIT
        return max(-_SURE, min(_SURE, value if seat == mover else -value))
