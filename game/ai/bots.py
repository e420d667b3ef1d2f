"""The bots. Each is a source of answers, like a person at the screen, in either game."""

from collections.abc import Callable
from typing import Any

from game.ai.registry import profile
from game.ai.rival import LEVELS, Rival
from game.ai.worlds import World
from game.engine.decisions import Move
from game.engine.match import Match
from game.engine.rng import Rng

Bot = Callable[[Match[Any], Rng], Move]


def random_bot(match: Match[Any], rng: Rng) -> Move:
    assert match.decision is not None
    return rng.choice(match.decision.options)


def greedy_bot(match: Match[Any], rng: Rng) -> Move:
    """The move that looks best one move ahead, in a world redealt from what its seat knows."""
    decision = match.decision
    assert decision is not None
    if len(decision.options) == 1:
        return decision.options[0]
    if decision.odds is not None:
        return decision.guess(rng)
    by = profile(match.rules.name).greedy
    start = World.sampled(match, by, Rng(rng.seed()), wary=False).enter()
    return max(start.options(), key=lambda move: start.after(move).value(decision.seat))


BOTS: dict[str, Bot] = {"random": random_bot, "greedy": greedy_bot}
"""Those that remember nothing between answers."""
NAMES = (*BOTS, *LEVELS)


def new_bot(name: str) -> Bot:
    """A bot for one seat of one match."""
    return BOTS.get(name) or Rival(name)
