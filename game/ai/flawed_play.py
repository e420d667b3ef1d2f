"""How the lower levels choose: one move ahead, and with a learner's mistakes."""

from typing import Any, NamedTuple
from zlib import crc32

from game.ai.evaluators import WON, Evaluator
from game.ai.glance import glance
from game.ai.judges import Judge
from game.ai.learned.features import Senses
from game.ai.levels import Flaws
from game.engine.decisions import END, Move
from game.engine.match import Match
from game.engine.rng import Rng

_WORLDS = 6


class _Rash(Evaluator):
    is_zero_sum = True

    def __init__(self, sober: Evaluator, senses: Senses, seat: int, rashness: float) -> None:
        self._sober, self._lives, self._seat, self._rashness = sober, senses.lives, seat, rashness

    def estimate(self, game: Any, seat: int) -> float:
        urge = -self._rashness * self._lives(game)[1 - self._seat]
        return self._sober.estimate(game, seat) + (urge if seat == self._seat else -urge)


class Mood(NamedTuple):
    """A turn's mistakes. They hold all turn, as a person's would."""

    flaws: Flaws
    seed: int

    def choose(self, match: Match[Any], by: Judge, senses: Senses, rng: Rng) -> Move:
        decision, flaws = match.decision, self.flaws
        assert decision is not None
        if (
            decision.kind in by.guides.surprises
            and decision.default
            and rng.random() < flaws.lapses
        ):
            return decision.default
        rash = Judge(_Rash(by.evaluator, senses, decision.seat, flaws.rashness), by.guides)
        values = glance(match, rash, rng, _WORLDS)
        if decision.kind not in by.guides.free and decision.seat == match.game.state.active:
            return max(values, key=values.__getitem__)
        if decision.kind in by.guides.free:
            values = {m: v for m, v in values.items() if not by.guides.turns_back(match.game, m)}
        return max(values, key=lambda move: self._felt(move, values[move], by))

    def _felt(self, move: Move, value: float, by: Judge) -> float:
        if move == END or abs(value) == WON:
            return value
        is_basic = by.guides.is_basic(move)
        whim = Rng(self.seed + crc32(str(move).encode()))
        if move.cards and not is_basic and whim.random() < self.flaws.oversights:
            return value - WON / 2
        return value + self.flaws.fancies * (whim.random() - whim.random())
