"""All that the bots and the coach know about one game."""

from collections.abc import Mapping
from typing import NamedTuple

from game.ai.coach.wording import Wording
from game.ai.evaluators import Evaluator, WeightedSum
from game.ai.judges import Guides, Judge
from game.ai.levels import Level
from game.ai.search import Effort


class Profile(NamedTuple):
    guides: Guides
    greedy: Evaluator
    """It never changes, since levels store solutions that were played against `greedy`."""
    tuned: WeightedSum
    """What `tune` starts from."""
    levels: Mapping[str, Level]
    coach: Evaluator
    """For hints and reviews."""
    hint_effort: Effort
    wording: Wording

    @property
    def coach_judge(self) -> Judge:
        return Judge(self.coach, self.guides)
