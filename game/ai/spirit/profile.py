"""How the bots and the coach play Play Spirit."""

from game.ai.evaluators import WeightedSum
from game.ai.judges import Judge
from game.ai.learned.features import Senses
from game.ai.levels import Flaws, Level
from game.ai.profile import Profile
from game.ai.search import Effort
from game.ai.spirit.evaluation import TERMS, terms
from game.ai.spirit.features import lives, read
from game.ai.spirit.guides import GREEDY_GUIDES, GUIDES
from game.ai.spirit.habits import CHRONICLE
from game.ai.spirit.wording import WORDING
from game.resources import ASSETS

LEVELS = {
    "novice": Level(win_search=200, flaws=Flaws(0.4, fancies=0.75, lapses=0.6, oversights=0.35)),
    "adept": Level(win_search=200, flaws=Flaws(0.2, fancies=0.35, lapses=0.3, oversights=0.15)),
    "expert": Level(
        planning=Effort(2, 1, 1, 0, wary=False),
        rethinking=Effort(2, 1, 1, 0, wary=False),
        win_search=400,
    ),
    "master": Level(
        planning=Effort(6, 1, 6, 36, turns=2, margin=0.45),
        rethinking=Effort(4, 1, 3, 12, turns=2, margin=0.3),
        choosing=Effort(1, 1, 3, 9, margin=0.25),
        defending=Effort(1, 1, 3, 12, margin=0.3),
        win_search=3_000,
    ),
}


def load_profile() -> Profile:
    by_terms = WeightedSum.read("greedy/spirit.toml", TERMS, terms)
    return Profile(
        guides=GUIDES,
        senses=Senses(read, lives, by_terms),
        weights=ASSETS / "ai" / "spirit.npz",
        greedy=Judge(by_terms, GREEDY_GUIDES),
        levels=LEVELS,
        wording=WORDING,
        chronicle=CHRONICLE,
    )
