"""Fitting a game's weights to self-play.

A rival that plans its turns plays itself, and the weights are fitted to two kinds of evidence:

- Each turn's closing position should foretell the TD(lambda) blend of what followed it. This
  sets the scale, but finds whatever goes with winning, such as having been dealt the better deck.
- Each turn is also played carelessly, and both versions are answered from the same shuffle. The
  difference between them should foretell the difference a turn later. This finds what causes it.

A ridge toward the old weights keeps rare terms steady.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from game.ai.evaluators import WeightedSum
from game.ai.levels import Level, simple_planner
from game.ai.registry import profile
from game.ai.rival import Rival
from game.engine.dealer import Conditions
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.zones import SEATS
from game.games import edition

_CAREFUL_WIDTH = 2
_CARELESS_DOUBT = 0.25
_LONGEST_GAME = 60
_LONGEST_TURN = 100
_LAMBDA = 0.6
_CONTRAST = 4.0
"""How much more a difference counts than a position."""
_RIDGE = 60.0
_PASSES = 40


class Seen(NamedTuple):
    """A position at the end of a turn, for one seat."""

    terms: list[float]
    score: float | None
    """Once the game is over."""


class Played(NamedTuple):
    """A game as one seat saw it."""

    positions: list[Seen]
    detours: dict[int, tuple[Seen, Seen]]
    """By position: how that turn ended when played carelessly, and how the next one then did."""


def self_play(game: str, weights: Sequence[float], seed: int) -> list[Played]:
    rng, dealer = Rng(seed), edition(game).dealer
    by = replace(profile(game).tuned, weights=tuple(weights))
    careful, careless = simple_planner(by, _CAREFUL_WIDTH), Level(by, doubt=_CARELESS_DOUBT)
    decks = [dealer.fair_deck(rng), dealer.fair_deck(rng)]
    state = dealer.lay_out(decks, rng.seed(), Conditions(first=0))
    match = Match(edition(game).rules, state, logged=False)
    played, reply = [Played([], {}) for _ in SEATS], rng.seed()
    while match.decision is not None and match.game.state.turn <= _LONGEST_GAME:
        detour, seed, reply = match.fork(), reply, rng.seed()
        ended = _play_turn(match, by, careful, seed)
        otherwise = _play_turn(detour, by, careless, seed)
        if otherwise != ended and match.decision is not None and detour.decision is not None:
            answered = _play_turn(detour, by, careful, reply)
            for seat, (positions, detours) in enumerate(played):
                detours[len(positions)] = (otherwise[seat], answered[seat])
        for seat in SEATS:
            played[seat].positions.append(ended[seat])
    return played


def _play_turn(match: Match[Any], by: WeightedSum, level: Level, seed: int) -> list[Seen]:
    """The other seat's answers within the turn are as good as the mover's."""
    turn, rng = match.game.state.turn, Rng(seed)
    bots = [Rival(level) for _ in SEATS]
    for _ in range(_LONGEST_TURN):
        if (decision := match.decision) is None or match.game.state.turn > turn:
            break
        match.answer(bots[decision.seat](match, rng))
    end = match.rules(match.turns.get(turn + 1, match.game.state))
    if (result := end.state.result) is None:
        return [Seen(by.terms(end, seat), None) for seat in SEATS]
    scores = [0.5 if result.winner is None else float(result.winner == seat) for seat in SEATS]
    return [Seen([0.0] * len(by.names), score) for score in scores]


class _Table:
    """Positions as arrays."""

    def __init__(self, rows: Sequence[Seen]) -> None:
        self.terms = np.array([row.terms for row in rows], dtype=float)
        self._scores = np.array([row.score for row in rows], dtype=float)

    def chances(self, weights: Any) -> Any:
        guesses = 1 / (1 + np.exp(-self.terms @ weights))
        return np.where(np.isnan(self._scores), guesses, self._scores)


def fit(games: Sequence[Played], old: Sequence[float]) -> list[float]:
    positions = _Table([seen for game in games for seen in game.positions])
    pairs = [
        (*game.positions[at : at + 2], *detour)
        for game in games
        for at, detour in game.detours.items()
        if at + 1 < len(game.positions)
    ]
    alike = (games[0].positions[0],) * 4  # It adds nothing, but there may be no other.
    tables = [_Table(column) for column in zip(alike, *pairs, strict=True)]
    terms, apart = positions.terms, tables[0].terms - tables[2].terms
    prior = weights = np.array(old, dtype=float)
    ridge = _RIDGE * np.diag(np.maximum(terms.var(axis=0), 0.25))
    for _ in range(_PASSES):
        chances = positions.chances(weights)
        slope = terms.T @ (_targets(games, chances) - chances) - ridge @ (weights - prior)
        curve = (terms.T * (chances * (1 - chances))) @ terms + ridge
        now, then, other_now, other_then = (table.chances(weights) for table in tables)
        slope += _CONTRAST * apart.T @ ((then - other_then) - (now - other_now))
        curve += _CONTRAST * (apart.T * (now * (1 - now))) @ apart
        weights = weights + np.linalg.solve(curve, slope)
    return [round(float(weight), 4) for weight in weights]


def _targets(games: Sequence[Played], chances: Any) -> Any:
    targets, end = np.empty_like(chances), 0
    for game in games:
        start, end = end, end + len(game.positions)
        ahead = chances[end - 1]
        for at in reversed(range(start, end)):
            targets[at] = ahead
            ahead = (1 - _LAMBDA) * chances[at] + _LAMBDA * ahead
    return targets
