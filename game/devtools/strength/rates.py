"""Shares, with their 95% intervals."""

from math import sqrt
from typing import NamedTuple

Z_95 = 1.959964


def wilson(share: float, trials: int) -> tuple[float, float]:
    pull = Z_95**2 / trials
    middle = (share + pull / 2) / (1 + pull)
    half = Z_95 * sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull)
    return max(0.0, middle - half), min(1.0, middle + half)


def with_interval(share: float, trials: int) -> str:
    low, high = wilson(share, trials)
    return f"{share:.1%} ({100 * low:.1f}-{100 * high:.1f})"


class Rate(NamedTuple):
    hits: int
    trials: int

    @property
    def share(self) -> float:
        return self.hits / self.trials

    def __str__(self) -> str:
        counts = f"{self.hits} of {self.trials}"
        return f"{counts}, {with_interval(self.share, self.trials)}" if self.trials else counts
