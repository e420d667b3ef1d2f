"""How the bots and the coach play the duel."""

from game.ai.evaluators import WeightedSum
from game.ai.levels import Level, simple_planner
from game.ai.profile import Profile
from game.ai.sakura.evaluation import TERMS, terms
from game.ai.sakura.guides import GUIDES
from game.ai.sakura.wording import WORDING
from game.ai.search import Effort


def load_profile() -> Profile:
    tuned = WeightedSum.read("sakura.toml", TERMS, terms)
    return Profile(
        guides=GUIDES,
        greedy=WeightedSum.read("greedy/sakura.toml", TERMS, terms),
        tuned=tuned,
        levels={
            "novice": Level(tuned, doubt=0.3, lapses=0.4),
            "adept": simple_planner(tuned, 1, doubt=0.05, lapses=0.1),
            "master": Level(
                tuned,
                planning=Effort(22, 1, 7, (2, 3, 3), turns=3, varied=True, margin=0.35),
                rethinking=Effort(12, 1, 4, (2, 2), turns=3, varied=True, margin=0.25),
                choosing=Effort(1, 1, 1, (2, 3), varied=True, margin=0.25),
                defending=Effort(1, 1, 1, (2, 3), varied=True, margin=0.3),
                win_search=10_000,
            ),
        },
        coach=tuned,
        hint_effort=Effort(16, 2, 8, (2, 3, 4), turns=3, varied=True, margin=0.35),
        wording=WORDING,
    )
