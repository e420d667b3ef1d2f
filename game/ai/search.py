"""Planning a whole turn over sampled worlds.

A beam search in a few worlds proposes lines. They then race in further worlds, where the opponent
may hold other cards, and a line drops out once it is clearly behind the leader.
"""

from collections.abc import Callable, Sequence
from math import sqrt
from statistics import fmean
from typing import Any, NamedTuple

from game.ai.beam_search import beam_search
from game.ai.evaluators import chance
from game.ai.glance import played_out
from game.ai.judges import Judge
from game.ai.worlds import Answer, Rollout, World
from game.engine.decisions import Move
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.state import State

Line = tuple[Answer, ...]

_TIE = 1e-6
"""Of two lines that come to the same, the shorter is better by this much an answer."""
_USUAL_SPREAD = 0.15
"""In log-odds, how much the gap between two lines varies from one world to the next."""
_CLEARLY = 1.3
"""A line is out of the race when it trails by so many standard errors."""


class Effort(NamedTuple):
    """Fixed counts, so that a seed gives the same answer on any machine."""

    width: int
    """Positions kept at each move of the beam."""
    proposing: int
    """Worlds in which lines are sought."""
    lines: int
    trials: int
    """How often lines are played out in all, at most. With 0, the beam's best is taken."""
    turns: int = 1
    """With 2, a line is judged after the opponent's answering turn too, and so on."""
    wary: bool = True
    margin: float | None = None
    """In log-odds. A line that looks worse than the best by more than this is not tried."""
    deals: int = 1
    """Each world is one of so many, the likelier the more the opponent would like its cards."""

    def times(self, factor: int) -> "Effort":
        """About so many times the work."""
        wider = round(sqrt(factor))
        return self._replace(
            width=self.width * wider,
            proposing=self.proposing * wider,
            lines=self.lines * wider,
            trials=self.trials * factor,
        )


def _never() -> bool:
    return False


class Search:
    def __init__(
        self,
        match: Match[Any],
        judge: Judge,
        effort: Effort,
        rng: Rng,
        out_of_time: Callable[[], bool] = _never,
    ) -> None:
        assert match.decision is not None
        self._match, self._judge, self._effort, self._rng = match, judge, effort, rng
        self._decision, self._out_of_time = match.decision, out_of_time

    def best(self, among: Sequence[Move] = (), also: Sequence[Line] = ()) -> Line:
        """`among` narrows down a decision that is not a free one. `also` are lines to be tried."""
        lines = list(dict.fromkeys([*also, *(self._answers(among) if among else self.lines())]))
        return self._race(lines) if lines[1:] else lines[0]

    def lines(self, first: Move | None = None) -> list[Line]:
        """Promising ways to play out the turn, from a given first move or from any."""
        decision, effort = self._decision, self._effort
        if decision.kind not in self._judge.guides.free:
            return self._answers() if first is None else [self._answer(first)]
        found: list[list[Line]] = []
        for at in range(effort.proposing):
            if found and self._out_of_time():
                break
            # Every other world has the opponent hold back, so that bold lines are proposed too.
            world = self._world(wary=at % 2 == 1)
            ends = beam_search(world, effort.width, first, self._out_of_time)
            values = {end.answers: end.value(decision.seat) for end in ends}
            found.append(self._contenders(values))
        own: dict[tuple[Move, ...], Line] = {}
        for rank in range(effort.lines):
            for line in (lines[rank] for lines in found if rank < len(lines)):
                own.setdefault(tuple(a.move for a in line if a.seat == decision.seat), line)
        return list(own.values())[: effort.lines]

    def _race(self, lines: Sequence[Line]) -> Line:
        scores: dict[Line, list[float]] = {line: [] for line in lines}
        leader, trials = lines[0], self._effort.trials
        while 1 < len(scores) <= trials and not self._out_of_time():
            trials -= len(scores)
            self._try(scores)
            leader = max(scores, key=lambda line: fmean(scores[line]))
            scores = {
                line: found
                for line, found in scores.items()
                if line is leader or not _trails(found, scores[leader])
            }
        return leader

    def _try(self, scores: dict[Line, list[float]]) -> None:
        world = self._likely_world()
        for line, found in scores.items():
            found.append(self._score(world, line))

    def _world(self, *, wary: bool = True) -> World:
        return World.sampled(self._match, self._judge, self._rng, wary=wary and self._effort.wary)

    def _likely_world(self) -> World:
        """A sensible opponent has picked and kept its better cards, which a redeal forgets."""
        worlds = [self._world() for _ in range(self._effort.deals)]
        if len(worlds) == 1:
            return worlds[0]
        rules, value, foe = self._match.rules, self._judge.evaluator.value, 1 - worlds[0].seat
        values = [value(rules(world.state), foe) for world in worlds]
        weights = [max(0.1, 1 + 2 * (each - fmean(values))) for each in values]
        point = self._rng.random() * sum(weights)
        return next(w for at, w in enumerate(worlds, 1) if sum(weights[:at]) >= point)

    def _answers(self, among: Sequence[Move] = ()) -> list[Line]:
        """The best at first sight first, which is the mean of a few worlds if it draws a card."""
        start, seat = self._world().enter(), self._decision.seat
        moves = among or start.options()
        if not moves[1:]:
            return [self._answer(moves[0])]
        starts = [start, *(self._world().enter() for _ in range(1, self._effort.proposing))]
        values = {
            self._answer(move): fmean(each.after(move).value(seat) for each in starts)
            for move in moves
        }
        return self._contenders(values)[: self._effort.lines]

    def _answer(self, move: Move) -> Line:
        return (Answer(self._decision.seat, self._decision.kind, move),)

    def _contenders(self, values: dict[Line, float]) -> list[Line]:
        lines, margin = sorted(values, key=lambda line: -values[line]), self._effort.margin
        return [
            line for line in lines if margin is None or values[line] >= values[lines[0]] - margin
        ]

    def _score(self, world: World, line: Line) -> float:
        ends = [played_out(world.enter().following(line))]
        while len(ends) < self._effort.turns:
            ends.append(played_out(ends[-1].prolonged()))
        # A later turn's end has seen more, but holds more luck. So each counts.
        chances = [chance(end.value(world.seat)) for end in ends]
        return fmean(chances, range(1, len(ends) + 1)) - _TIE * _haste(ends[-1], line)


def _trails(scores: Sequence[float], leaders: Sequence[float]) -> bool:
    """The first few worlds may agree by luck, so the usual spread counts as two more of them."""
    gaps = [ahead - behind for ahead, behind in zip(leaders, scores, strict=True)]
    gap, level = fmean(gaps), fmean([*scores, *leaders])
    usual = _USUAL_SPREAD * level * (1 - level)
    variance = (sum((each - gap) ** 2 for each in gaps) + 2 * usual**2) / (len(gaps) + 1)
    return gap > (_CLEARLY + 2 / len(gaps)) * sqrt(variance / len(gaps))


def _haste(end: Rollout, line: Line) -> float:
    """Once a game is as good as won, a line that ends it now beats one that ends it later."""
    state: State[Any] = end.match.game.state
    return 0.01 * len(line) + (state.result is None) + state.turn - end.world.state.turn
