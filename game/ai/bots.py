"""The bots. Each is a source of answers, like a person at the screen, in either game."""

from collections.abc import Callable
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
    return max(options, key=outlook.of)


class _Outlook:
    """Tries moves in one imagined world."""

    def __init__(self, match: Match[Any], seat: int, rng: Rng) -> None:
        self.match = match
        self.seat = seat
        self.judge = judge(match.rules.name)
        self.world = match.game.state.copy()
        self.world.redeal(seat, rng)

    def of(self, move: Move) -> float:
        return self._follow(self._reach([move]), [move], _MAX_WEIGHED)

    def _reach(self, moves: list[Move]) -> Match[Any]:
        """The true answers are replayed first, and only then are the secrets swapped."""
        trial = self.match.fork()
        trial.game.state.take_deal(self.world)
        self.judge.calm(trial.game.state)
        trial.halt = lambda _: True
        for move in moves:
            trial.answer(move)
        return trial

    def _follow(self, trial: Match[Any], moves: list[Move], weighings: int) -> float:
        while (decision := trial.decision) is not None and len(moves) <= _MAX_FOLLOW_UPS:
            if weighings and decision.kind in self.judge.weighed and len(decision.options) > 1:
                last, *others = decision.options
                lines = [[*moves, other] for other in others]
                values = [self._follow(self._reach(line), line, weighings - 1) for line in lines]
                trial.answer(last)
                values.append(self._follow(trial, [*moves, last], weighings - 1))
                return max(values) if decision.seat == self.seat else min(values)
            moves = [*moves, _plain_answer(decision)]
            trial.answer(moves[-1])
        return self.judge.evaluate(trial.game, self.seat)


def _plain_answer(decision: Decision) -> Move:
    return decision.default or decision.options[0]


BOTS: dict[str, Bot] = {"random": random_bot, "greedy": greedy_bot}
