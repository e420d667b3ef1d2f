"""How the bots and the coach play the duel."""

from game.ai.evaluators import WeightedSum
from game.ai.judges import Judge
from game.ai.learned.features import Senses
from game.ai.levels import Flaws, Level
from game.ai.profile import Profile
from game.ai.sakura.evaluation import TERMS, terms
from game.ai.sakura.features import lives, read
from game.ai.sakura.guides import GREEDY_GUIDES, GUIDES
from game.ai.sakura.habits import CHRONICLE
from game.ai.sakura.wording import WORDING
from game.ai.search import Effort
from game.resources import ASSETS

LEVELS = {
    "novice": Level(win_search=200, flaws=Flaws(0.3, fancies=0.45, lapses=0.5, oversights=0.3)),
    "adept": Level(win_search=200, flaws=Flaws(0.1, fancies=0.15, lapses=0.2, oversights=0.08)),
    "expert": Level(
        planning=Effort(3, 1, 1, 0, wary=False),
        rethinking=Effort(2, 1, 1, 0, wary=False),
        choosing=Effort(1, 6, 1, 0, wary=False),
        win_search=400,
    ),
    "master": Level(
        planning=Effort(8, 2, 6, 34, turns=2, margin=0.45, deals=3),
        rethinking=Effort(5, 1, 4, 14, turns=2, margin=0.35, deals=3),
        choosing=Effort(1, 8, 4, 16, margin=0.35),
        defending=Effort(1, 2, 3, 14, margin=0.3, deals=3),
        win_search=5_000,
    ),
}


def load_profile() -> Profile:
    by_terms = WeightedSum.read("greedy/sakura.toml", TERMS, terms)
    return Profile(
        guides=GUIDES,
        senses=Senses(read, lives, by_terms),
        weights=ASSETS / "ai" / "sakura.npz",
        greedy=Judge(by_terms, GREEDY_GUIDES),
        levels=LEVELS,
        wording=WORDING,
        chronicle=CHRONICLE,
    )
