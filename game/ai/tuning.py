"""Fitting a game's weights to self-play.

The greedy bot plays itself, now and then at random. Each turn's closing position is given the
TD(lambda) blend of what followed it, and the weights are fitted to that by logistic regression.
A ridge toward the old weights keeps rare terms steady.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from game.ai.bots import greedy_bot
from game.ai.dealers import DEALERS
from game.ai.judges import judge
from game.engine.match import Match
from game.engine.rng import Rng
from game.games import edition

_ONE_RANDOM_MOVE_IN = 16
_LAMBDA = 0.75
_RIDGE = 60.0
_PASSES = 8
_LONGEST_GAME = 1500


class Played(NamedTuple):
    positions: list[list[float]]
    """The terms for the first seat, as each turn ended."""
    score: float


def self_play(game: str, weights: Sequence[float], seed: int) -> Played:
    rng, dealer = Rng(seed), DEALERS[game]
    by = judge(game)._replace(weights=tuple(weights))
    state = dealer.lay_out([dealer.fair_deck(rng), dealer.fair_deck(rng)], rng.seed(), None)
    match = Match(edition(game).rules, state, logged=False)
    while (decision := match.decision) is not None and len(match.history) < _LONGEST_GAME:
        strays = not rng.below(_ONE_RANDOM_MOVE_IN)
        match.answer(rng.choice(decision.options) if strays else greedy_bot(match, rng, by))
    result = match.game.state.result
    positions = [by.terms(match.rules(each), 0) for each in list(match.turns.values())[1:]]
    return Played(positions, 0.5 if result is None or result.winner is None else 1 - result.winner)


def fit(games: Sequence[Played], old: Sequence[float]) -> list[float]:
    terms = np.array([position for game in games for position in game.positions], dtype=float)
    prior = weights = np.array(old, dtype=float)
    ridge = _RIDGE * np.diag(np.maximum(terms.var(axis=0), 0.25))
    for _ in range(_PASSES):
        chances = 1 / (1 + np.exp(-terms @ weights))
        slope = terms.T @ (_targets(games, chances) - chances) - ridge @ (weights - prior)
        curve = (terms.T * (chances * (1 - chances))) @ terms + ridge
        weights = weights + np.linalg.solve(curve, slope)
    return [round(float(weight), 4) for weight in weights]


def _targets(games: Sequence[Played], chances: Any) -> Any:
    targets, end = np.empty_like(chances), 0
    for game in games:
        start, end, ahead = end, end + len(game.positions), game.score
        for at in reversed(range(start, end)):
            targets[at] = ahead
            ahead = (1 - _LAMBDA) * chances[at] + _LAMBDA * ahead
    return targets
