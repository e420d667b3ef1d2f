"""Whether to call a bluff. A search cannot say, since within a world it would see the card."""

from statistics import fmean
from typing import Any

from game.ai.evaluators import chance
from game.ai.judges import Judge
from game.ai.worlds import World
from game.engine.decisions import PASS, YES, Move
from game.engine.match import Match
from game.engine.rng import Rng

_MOST_WORLDS = 48
_ENOUGH = 2


def call_or_pass(match: Match[Any], judge: Judge, rng: Rng) -> Move:
    """Drawn at random, since any fixed answer could be learnt and used."""
    odds = calling_odds(match, judge, rng)
    return YES if rng.random() < odds else PASS


def calling_odds(match: Match[Any], judge: Judge, rng: Rng) -> float:
    """The decision's own odds, weighted by what a right call gains and a wrong one loses."""
    decision = match.decision
    assert decision is not None
    assert decision.odds is not None
    odds = decision.odds()
    gains: list[float] = []
    losses: list[float] = []
    for _ in range(_MOST_WORLDS * (0 < odds < 1)):
        start = World.sampled(match, judge, rng, wary=False).enter()
        called, passed = (chance(start.after(move).value(decision.seat)) for move in (YES, PASS))
        (gains if called > passed else losses).append(abs(called - passed))
        if min(len(gains), len(losses)) >= _ENOUGH:
            break
    if not (gains and losses):
        return odds
    gain, loss = odds * fmean(gains), (1 - odds) * fmean(losses)
    return gain / (gain + loss)
