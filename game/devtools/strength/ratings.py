"""Elo ratings by maximum likelihood, with `greedy` at 1000."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import log, sqrt
from typing import NamedTuple

import numpy as np

from game.devtools.strength.rates import Z_95
from game.devtools.strength.records import Record
from game.engine.faults import TerminalError

ANCHOR, ANCHORS_RATING = "greedy", 1000

_POINTS = 400 / log(10)
"""For each unit of log-odds."""
_NEWTON_STEPS = 100

Scores = Mapping[tuple[str, str], float]
"""How often the one bot beat the other. A draw is half a win for each."""


class Rating(NamedTuple):
    elo: float
    margin: float
    """Half the width of its 95% interval, as measured from the anchor."""


def report_ratings(records: Sequence[Record]) -> Iterator[str]:
    for game in dict.fromkeys(record.fixture.game for record in records):
        games = [record for record in records if record.fixture.game == game]
        played = Counter(bot for record in games for bot in set(record.fixture.bots))
        rated = ratings(_scores(games))
        yield f"{game}:"
        for bot in sorted(rated, key=lambda bot: -rated[bot].elo):
            elo, margin = rated[bot]
            yield f"  {bot:<20} {elo:>5.0f} ± {margin:<4.0f} {played[bot]} games"


def ratings(scores: Scores) -> dict[str, Rating]:
    """A pairing in which one side never scored gets one more game, a draw, to stay finite."""
    bots = _linked_to_anchor(scores)
    wins = np.array([[scores.get((a, b), 0) * (a != b) for b in bots] for a in bots], float)
    wins += 0.5 * ((wins == 0) != (wins.T == 0))
    games, strengths = wins + wins.T, np.zeros(len(bots))
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(strengths[None, :] - strengths[:, None]))
        spread = games * chances * chances.T
        covariance = np.linalg.inv((np.diag(spread.sum(1)) - spread)[1:, 1:])
        step = covariance @ (wins - games * chances).sum(1)[1:]
        strengths[1:] += step / max(1, abs(step).max(initial=0))
    variances = [0.0, *covariance.diagonal()]
    return {
        bot: Rating(ANCHORS_RATING + _POINTS * float(strength), Z_95 * _POINTS * sqrt(variance))
        for bot, strength, variance in zip(bots, strengths, variances, strict=True)
    }


def _scores(records: Sequence[Record]) -> Scores:
    scores: dict[tuple[str, str], float] = defaultdict(float)
    for record in records:
        first, second = record.fixture.bots
        score = 0.5 if record.winner is None else 1 - record.winner
        scores[first, second] += score
        scores[second, first] += 1 - score
    return scores


def _linked_to_anchor(scores: Scores) -> list[str]:
    """Every bot, the anchor first."""
    bots = [ANCHOR]
    for bot in bots:
        bots += sorted({each for pair in scores if bot in pair for each in pair} - set(bots))
    if apart := sorted({each for pair in scores for each in pair} - set(bots)):
        raise TerminalError(f"no chain of games links {', '.join(apart)} to {ANCHOR}")
    return bots
