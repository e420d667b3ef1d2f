"""A puzzle's rating, estimated from which bots solve it."""

import math
from collections.abc import Mapping

from game.ai.bots import BOTS, Bot
from game.ai.ratings import rating
from game.ai.registry import profile
from game.ai.rival import Rival
from game.engine.rng import Rng
from game.lessons.level_runner import Status
from game.lessons.mined.listing import Tags
from game.lessons.mined.proof import Proof, opened
from game.lessons.notation import LEARNER

TRIES = {"greedy": 2, "novice": 4, "adept": 4, "expert": 2, "master": 1}

_COIN_TOSS = 850
"""The first guess for a puzzle that random play solves half the time."""
_PER_HALVING = 45
_DOUBT = 250
"""The standard deviation of the first guess."""
_RATINGS = range(400, 2401, 10)


def tags_for(proof: Proof, rng: Rng) -> Tags:
    game = proof.level.game
    solved = {
        bot: sum(_solves(proof, _bot(game, bot, attempt), rng) for attempt in range(tries))
        for bot, tries in TRIES.items()
    }
    return Tags(proof.theme, estimate(game, proof.chance, solved), solved)


def estimate(game: str, chance: float, solved: Mapping[str, int]) -> int:
    """The likeliest rating, if each try is a game of Elo between the bot and the puzzle."""
    guess = _COIN_TOSS + _PER_HALVING * (-math.log2(chance) - 1)

    def log_likelihood(candidate: int) -> float:
        total = -(((candidate - guess) / _DOUBT) ** 2) / 2
        for bot, wins in solved.items():
            expected = 1 / (1 + 10 ** ((candidate - rating(game, bot)) / 400))
            total += wins * math.log(expected) + (TRIES[bot] - wins) * math.log(1 - expected)
        return total

    return max(_RATINGS, key=log_likelihood)


def _bot(game: str, name: str, attempt: int) -> Bot:
    """Every other try is without the search for a forced win, by which any level solves most."""
    if name in BOTS:
        return BOTS[name]
    level = profile(game).levels[name]
    return Rival(level._replace(win_search=0) if attempt % 2 else level)


def _solves(proof: Proof, bot: Bot, rng: Rng) -> bool:
    """The bot sees both hands, as a player does, and fails at its first wrong move."""
    runner, node = opened(proof.level), proof.root
    while node.wins and runner.cursor.status is Status.PLAYING:
        if node.seat == LEARNER:
            match = runner.match.fork()
            piles = match.game.state.piles  # Not the snapshot's, from which answers are replayed.
            for card in piles.all():
                piles.learn(LEARNER, card)
            move = bot(match, rng)
        else:
            move = proof.search.best_at(node)
        runner.take(move)
        node = node.children[move]
    return bool(node.wins)
