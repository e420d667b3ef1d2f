"""Fitting the network to games, by temporal differences.

A position's target blends the network's own later opinions with the result: TD(lambda). Targets are
worked out anew each time a game is studied, so old games stay useful. What plays, and gives the
targets, is a running average of the weights, which is far steadier than the latest ones.
"""

from collections.abc import Sequence
from math import isnan
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import expit

from game.ai.learned.weights import UNIT, Array, Weights
from game.devtools.training.samples import FORECAST_TURNS, Samples

_UNITS, _HIDDEN = 64, 48
_FORECASTS = 2 * len(FORECAST_TURNS)
_LARGEST = np.iinfo(np.int16).max
_TRACE = 0.78
"""Lambda, for each position. A turn has about five."""
_BATCH = 512
_FIRST_RATE = 2.5e-3
_GAMES_TO_SLOW = 8_000
"""The rate falls as the square root of the games played, in units of so many."""
_DECAY = 0.3
"""It draws to zero what few games speak for, and falls as the square of the rate. Without it the
network foretells results as well, but its values are so rough that it plays far worse."""
_FORECAST_WEIGHT = 0.02
_WARM_UP = 100
_AVERAGED = (40, 0.06)
"""The average spans so many steps, and so many more for each game played."""


class Layers(NamedTuple):
    rows: Array
    hidden: Array
    hidden_bias: Array
    out: Array


class _Pass(NamedTuple):
    units: Array
    hidden: Array
    plain: Array
    outputs: Array

    @property
    def log_odds(self) -> Array:
        odds: Array = self.outputs[:, 0] + (1 + self.outputs[:, 1]) * self.plain
        return odds


def untrained(terms: Sequence[str], seed: int) -> Weights:
    """They leave the first guess as it is."""
    dice = np.random.default_rng(seed)
    rows = dice.normal(0, 0.05, (len(terms), 1 + _UNITS)) * [0, *[1] * _UNITS]
    hidden = dice.normal(0, _UNITS**-0.5, (2 * _UNITS, _HIDDEN))
    out = dice.normal(0, 0.1, (_HIDDEN, 2 + _FORECASTS)) * [0, 0, *[1] * _FORECASTS]
    return _rounded(tuple(terms), Layers(rows, hidden, np.full(_HIDDEN, 0.1), out), 0)


class Learner:
    def __init__(self, weights: Weights) -> None:
        self.games = weights.games
        self._names = {name: row for row, name in enumerate(weights.names)}
        self._latest = Layers(*(each.astype(np.float32) / UNIT for each in weights[1:5]))
        self._average = Layers(*map(np.copy, self._latest))
        self._steepness = [np.zeros(each.shape[1:], np.float32) for each in self._latest]
        self._steps = 0

    def weights(self) -> Weights:
        return _rounded(tuple(self._names), self._average, self.games)

    def adopt(self, names: Sequence[str], samples: Samples) -> Samples:
        """The samples with the network's own columns. A new name gets a row of zeros."""
        columns = np.array([self._names.setdefault(name, len(self._names)) for name in names])
        self._grow()
        return samples.renumbered(columns)

    def learn(self, samples: Samples, dice: np.random.Generator) -> Array:
        """One pass. Returns how far each position's chance had been from its target."""
        features, guesses, signs, cuts, scores, losses = samples
        features.resize(features.shape[0], len(self._names))
        chances = expit(_forward(self._average, features, guesses).log_odds * signs)
        targets = np.array(td_targets(chances.tolist(), cuts.tolist(), scores.tolist(), _TRACE))
        for_mover = np.where(signs > 0, targets, 1 - targets).astype(np.float32)
        order = dice.permutation(len(signs))
        for batch in np.array_split(order, max(1, len(order) // _BATCH)):
            both = np.column_stack((2 * batch, 2 * batch + 1)).ravel()
            self._step(
                self._slopes(features[both], guesses[batch], for_mover[batch], losses[batch])
            )
        errors: Array = chances - targets
        return errors

    def _slopes(
        self, features: sparse.csr_array, guesses: Array, targets: Array, losses: Array
    ) -> Layers:
        layers = self._latest
        seen = _forward(layers, features, guesses)
        error = (expit(seen.log_odds) - targets) / len(targets)
        missed = np.clip(seen.outputs[:, 2:] - losses, -2, 2) * _FORECAST_WEIGHT
        at_outputs = np.column_stack((error, error * seen.plain, missed / len(targets)))
        at_hidden = at_outputs @ layers.out.T * (seen.hidden > 0)
        at_units = at_hidden @ layers.hidden.T * (seen.units > 0)
        at_plain = error * (1 + seen.outputs[:, 1])
        at_sides = np.column_stack(
            (np.column_stack((at_plain, -at_plain)).ravel(), at_units.reshape(2 * len(error), -1))
        )
        return Layers(
            features.T @ at_sides,
            seen.units.T @ at_hidden,
            at_hidden.sum(axis=0),
            seen.hidden.T @ at_outputs,
        )

    def _step(self, slopes: Layers) -> None:
        """Gradient descent, with each column's steps scaled by its steepest slope.

        Adam would scale each weight by itself. A card that is seldom seen would then move as fast
        as life does, and the network would learn by heart which decks won its last few games.
        """
        self._steps += 1
        age = 1 + self.games / _GAMES_TO_SLOW
        rate = _FIRST_RATE / age**0.5 * min(1, self._steps / _WARM_UP)
        averaging = 1 / (_AVERAGED[0] + _AVERAGED[1] * self.games)
        state = zip(slopes, self._latest, self._average, self._steepness, strict=True)
        for slope, latest, average, steepness in state:
            steepest = np.square(slope).max(axis=0)
            steepness += (steepest - steepness) / min(self._steps, _WARM_UP)
            latest *= 1 - rate * _DECAY / age
            latest -= slope * (rate / (np.sqrt(steepness) + 1e-6))
            average += averaging * (latest - average)

    def _grow(self) -> None:
        more = ((0, len(self._names) - len(self._latest.rows)), (0, 0))
        self._latest = self._latest._replace(rows=np.pad(self._latest.rows, more))
        self._average = self._average._replace(rows=np.pad(self._average.rows, more))


def td_targets(
    chances: Sequence[float], cuts: Sequence[bool], scores: Sequence[float], trace: float
) -> list[float]:
    ahead, targets = 0.0, []
    for chance, cut, score in zip(chances[::-1], cuts[::-1], scores[::-1], strict=True):
        targets.append(chance if cut else ahead if isnan(score) else score)
        ahead = (1 - trace) * chance + trace * targets[-1]
    return targets[::-1]


def _forward(layers: Layers, features: sparse.csr_array, guesses: Array) -> _Pass:
    sides = features @ layers.rows
    units = np.maximum(sides[:, 1:], 0).reshape(len(sides) // 2, -1)
    hidden = np.maximum(units @ layers.hidden + layers.hidden_bias, 0)
    return _Pass(units, hidden, guesses + sides[::2, 0] - sides[1::2, 0], hidden @ layers.out)


def _rounded(names: tuple[str, ...], layers: Layers, games: int) -> Weights:
    rows, hidden, hidden_bias, out = (
        np.clip(np.rint(each * UNIT), -_LARGEST, _LARGEST).astype(np.int16) for each in layers
    )
    return Weights(names[: len(rows)], rows, hidden, hidden_bias, out, games)
