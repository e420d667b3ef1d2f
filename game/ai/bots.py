"""The bots. Each is a source of answers, like a person at the screen, in either game."""

from collections.abc import Callable
from math import inf
from typing import Any

from game.ai.judges import judge
from game.engine.decisions import Decision, Move
from game.engine.match import Match
from game.engine.rng import Rng

Bot = Callable[[Match[Any], Rng], Move]

# A move is followed to the end of its step, and no step asks more than this of anyone.
_MAX_FOLLOW_UPS = 40
# Answers multiply, so only the first few decisions that follow a move have each of theirs tried.
_MAX_WEIGHED = 2


def random_bot(match: Match[Any], rng: Rng) -> Move:
    assert match.decision is not None
    return rng.choice(match.decision.options)


def greedy_bot(match: Match[Any], rng: Rng) -> Move:
    """The move that looks best one step ahead, in a world redealt from what its seat knows."""
    decision = match.decision
    assert decision is not None
    if len(decision.options) == 1:
        return decision.options[0]
    outlook = _Outlook(match, decision.seat, Rng(rng.seed()))
    # The default goes first, so that it wins a tie.
    options = sorted(rng.shuffled(decision.options), key=lambda move: move != decision.default)
    best, floor = options[0], -inf
    for move in options:
        if (value := outlook.of([move], _MAX_WEIGHED, floor)) > floor:
            best, floor = move, value
    return best


class _Outlook:
    """Tries moves in one imagined world."""

    def __init__(self, match: Match[Any], seat: int, rng: Rng) -> None:
        self.match = match
        self.seat = seat
        self.judge = judge(match.rules.name)
        self.world = match.game.state.copy()
        self.world.redeal(seat, rng)

    def of(self, moves: list[Move], weighings: int, floor: float) -> float:
        """What some moves lead to. A value of `floor` or less is only known to be no better."""
        trial = self.match.fork()  # The true answers are replayed before the secrets are swapped.
        trial.game.state.take_deal(self.world)
        self.judge.calm(trial.game.state)
        trial.halt = lambda _: True
        for move in moves:
            trial.answer(move)
        return self._follow(trial, moves, weighings, floor)

    def _follow(self, trial: Match[Any], moves: list[Move], weighings: int, floor: float) -> float:
        while (decision := trial.decision) is not None and len(moves) <= _MAX_FOLLOW_UPS:
            if weighings and decision.kind in self.judge.weighed and len(decision.options) > 1:
                return self._weigh(trial, decision, moves, weighings - 1, floor)
            moves = [*moves, _plain_answer(decision)]
            trial.answer(moves[-1])
        return self.judge.evaluate(trial.game, self.seat)

    def _weigh(
        self, trial: Match[Any], decision: Decision, moves: list[Move], weighings: int, floor: float
    ) -> float:
        """Each seat gives the answer that suits it best."""
        first, *others = decision.options
        trial.answer(first)
        value = self._follow(trial, [*moves, first], weighings, floor)
        for other in others:
            if decision.seat == self.seat:
                value = max(value, self.of([*moves, other], weighings, max(floor, value)))
            elif value > floor:
                value = min(value, self.of([*moves, other], weighings, floor))
        return value


def _plain_answer(decision: Decision) -> Move:
    return decision.default or decision.options[0]


BOTS: dict[str, Bot] = {"random": random_bot, "greedy": greedy_bot}
