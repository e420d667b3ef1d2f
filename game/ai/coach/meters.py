"""Counting a search's work, which no clock could do alike on every machine."""

from typing import Any

from game.ai.evaluators import Evaluator
from game.ai.judges import Judge


class Meter(Evaluator):
    """Its `judge` counts the positions that are rated, or looked at for a forced win."""

    is_zero_sum = True

    def __init__(self, judge: Judge) -> None:
        self._counted, self.work = judge, 0
        guides = judge.guides._replace(may_finish=self._may_finish)
        self.judge = judge._replace(evaluator=self, guides=guides)

    def estimate(self, game: Any, seat: int) -> float:
        self.work += 1
        return self._counted.evaluator.estimate(game, seat)

    def _may_finish(self, game: Any, seat: int) -> bool:
        self.work += 1
        return self._counted.guides.may_finish(game, seat)
