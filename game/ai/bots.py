"""The bots. Each is a source of answers, like a person at the screen."""

from collections.abc import Callable
from typing import Any

from game.ai.evaluation import evaluate
from game.engine.decisions import Decision, Move
from game.engine.match import Match
from game.engine.rng import Rng
from game.sakura.duel import Duel

Bot = Callable[[Match[Any], Rng], Move]

# A move is followed to the end of its step, and no step asks more than this of anyone.
_MAX_FOLLOW_UPS = 40


def random_bot(match: Match[Any], rng: Rng) -> Move:
    assert match.decision is not None
    return rng.choice(match.decision.options)


def greedy_bot(match: Match[Duel], rng: Rng) -> Move:
    """The move that looks best one step ahead, in a world redealt from what its seat knows."""
    decision = match.decision
    assert decision is not None
    if len(decision.options) == 1:
        return decision.options[0]
    world = rng.seed()
    # The default goes first, so that it wins a tie.
    options = sorted(rng.shuffled(decision.options), key=lambda move: move != decision.default)
    return max(options, key=lambda move: _outlook(match, decision.seat, move, world))


def _outlook(match: Match[Duel], seat: int, move: Move, world: int) -> float:
    trial = match.fork()
    state = trial.game.state
    state.redeal(seat, Rng(world))
    state.seats = tuple(rules.passive for rules in state.seats)
    trial.halt = lambda _: True
    trial.answer(move)
    for _ in range(_MAX_FOLLOW_UPS):
        if trial.decision is None:
            break
        trial.answer(_plain_answer(trial.decision))
    return evaluate(trial.game, seat)


def _plain_answer(decision: Decision) -> Move:
    return decision.default or decision.options[0]


BOTS: dict[str, Bot] = {"random": random_bot, "greedy": greedy_bot}
