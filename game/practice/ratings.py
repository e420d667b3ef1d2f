"""The player's ratings, on the Elo scale of the puzzles and of the rival's levels."""

from collections.abc import Mapping
from datetime import date
from functools import lru_cache
from math import log, sqrt
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from game.ai.ratings import level_ratings
from game.storage.training import Outcome, Progress, RatedResult

_FIRST_DOUBT, _PROVISIONAL, _SETTLED_DOUBT, _OPPONENTS_DOUBT = 250.0, 110.0, 60.0, 30.0
"""Standard deviations."""
_ELO_UNIT = 400 / log(10)
_MODEL = BradleyTerryFull(
    # So that a lead means to a settled rating what it means on the Elo scale.
    beta=sqrt((_ELO_UNIT**2 - _SETTLED_DOUBT**2 - _OPPONENTS_DOUBT**2) / 2),
    # So that even games bring the doubt down that far, and no further: a player keeps learning.
    tau=_SETTLED_DOUBT**2 / _ELO_UNIT / 2,
    gamma=lambda *_: 1.0,  # The damping is meant for games of many players.
)
_RANKS: dict[Outcome, tuple[float, float]] = {"won": (1, 2), "drawn": (1, 1), "lost": (2, 1)}


class Rating(NamedTuple):
    mean: float
    doubt: float

    @property
    def points(self) -> int:
        return round(self.mean)

    @property
    def is_provisional(self) -> bool:
        return self.doubt > _PROVISIONAL

    def __str__(self) -> str:
        return f"{self.points}{'?' * self.is_provisional}"


class Change(NamedTuple):
    before: Rating
    after: Rating

    @property
    def points(self) -> int:
        return self.after.points - self.before.points


def first_rating(name: str) -> Rating:
    """A player starts level with the weakest rival of the game that a rating is named after."""
    return Rating(min(level_ratings(name.partition("-")[0]).values()), _FIRST_DOUBT)


def history(progress: Progress, name: str) -> list[tuple[RatedResult, Rating]]:
    """Each result in its order, with the rating that it led to."""
    now, found = first_rating(name), []
    for result in _in_order(progress.results.get(name, {})):
        now = _after(now, result.opponent, result.outcome)
        found.append((result, now))
    return found


def current(progress: Progress, name: str) -> Rating:
    past = history(progress, name)
    return past[-1][1] if past else first_rating(name)


def book(
    progress: Progress, name: str, key: str, opponent: int, outcome: Outcome, today: date
) -> Change | None:
    """Count a result, unless one has been counted under this key."""
    if key in progress.results.get(name, ()):
        return None
    before, results = current(progress, name), progress.results.setdefault(name, {})
    number = max((each.number for each in results.values()), default=0) + 1
    results[key] = RatedResult(number, today, opponent, outcome)
    after = current(progress, name)
    progress.ratings[name] = max(-9999, min(after.points, 9999))
    return Change(before, after)


def _in_order(results: Mapping[str, RatedResult]) -> list[RatedResult]:
    """Two copies of the game may each have given the same number."""
    return [results[key] for key in sorted(results, key=lambda key: (results[key].number, key))]


@lru_cache(maxsize=16_384)
def _after(own: Rating, opponent: int, outcome: Outcome) -> Rating:
    teams = [[_MODEL.rating(*own)], [_MODEL.rating(opponent, _OPPONENTS_DOUBT)]]
    (rated,), _ = _MODEL.rate(teams, ranks=list(_RANKS[outcome]))
    return Rating(rated.mu, rated.sigma)
