"""How the bots and the coach play Play Spirit."""

from game.ai.evaluators import WeightedSum
from game.ai.levels import Level, simple_planner
from game.ai.profile import Profile
from game.ai.search import Effort
from game.ai.spirit.evaluation import TERMS, terms
from game.ai.spirit.guides import GUIDES
from game.ai.spirit.wording import WORDING


def load_profile() -> Profile:
    tuned = WeightedSum.read("spirit.toml", TERMS, terms)
    return Profile(
        guides=GUIDES,
        greedy=WeightedSum.read("greedy/spirit.toml", TERMS, terms),
        tuned=tuned,
        levels={
            "novice": Level(tuned, doubt=0.3, lapses=0.4),
            "adept": simple_planner(tuned, 3),
            "master": Level(
                tuned,
                planning=Effort(5, 1, 4, (2, 2), turns=2),
                rethinking=Effort(3, 1, 2, (2,), turns=2),
                choosing=Effort(1, 1, 1, (1, 1)),
                defending=Effort(1, 1, 1, (2, 2)),
                win_search=4_000,
            ),
        },
        coach=tuned,
        hint_effort=Effort(6, 3, 8, (3, 4, 5), turns=2),
        wording=WORDING,
    )
