"""All that the bots and the coach know about one game."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.ai.coach.review.signs import Chronicle
from game.ai.coach.wording import Wording
from game.ai.judges import Guides, Judge
from game.ai.learned.features import Senses
from game.ai.levels import Level


class Profile(NamedTuple):
    guides: Guides
    senses: Senses
    weights: Path
    greedy: Judge
    """It never changes, since levels store solutions that were played against `greedy`."""
    levels: Mapping[str, Level]
    wording: Wording
    chronicle: Chronicle
