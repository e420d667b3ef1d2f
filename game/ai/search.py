"""Planning a whole turn over sampled worlds.

A beam search in a few worlds proposes lines. Each is then tried in further worlds, where the
opponent may hold other cards, and the worse half is dropped after each round.
"""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from game.ai.beam_search import brisk_play, plain_beam, varied_beam
from game.ai.evaluators import chance
from game.ai.judges import Judge
from game.ai.worlds import Answer, Rollout, World
from game.engine.decisions import Move
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.state import State

Line = tuple[Answer, ...]

_TIE = 1e-4
"""Of two lines that come to the same, the shorter is better by this much an answer."""


class Effort(NamedTuple):
    """Fixed counts, so that a seed gives the same answer on any machine."""

    width: int
    """Positions kept at each move of the beam."""
    proposing: int
    """Worlds in which lines are sought."""
    lines: int
    rounds: tuple[int, ...]
    """How many further worlds each round tries its lines in."""
    turns: int = 1
    """With 2, a line is judged only after the opponent's answering turn, and so on."""
    wary: bool = True
    varied: bool = False
    """In a game with a stance, whether it compares lines of different sorts, turn by turn."""
    margin: float | None = None
    """In log-odds. A line that looks worse than the best by more than this is not tried."""


class Rated(NamedTuple):
    line: Line
    chance: float
    """Of winning, as the mean over the worlds tried."""

    @property
    def move(self) -> Move:
        return self.line[0].move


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
        self._varied = effort.varied and judge.guides.stance is not None

    def best(self, among: Sequence[Move] = ()) -> Line:
        """`among` narrows down the answer to a decision that is not a free one."""
        lines = self._answers(among) if among else self.lines()
        return self.rate(lines, halving=True)[0].line if lines[1:] else lines[0]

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
            found.append(self._beam(self._world(wary=at % 2 == 1), first))
        own: dict[tuple[Move, ...], Line] = {}
        for rank in range(effort.lines):
            for line in (lines[rank] for lines in found if rank < len(lines)):
                own.setdefault(tuple(a.move for a in line if a.seat == decision.seat), line)
        return list(own.values())[: effort.lines]

    def rate(self, lines: Sequence[Line], *, halving: bool = False) -> list[Rated]:
        """The best first. Every line of a round meets the same worlds."""
        totals, tried = dict.fromkeys(lines, 0.0), 0
        for number, worlds in enumerate(self._effort.rounds):
            if halving and number:
                kept = sorted(totals, key=totals.__getitem__, reverse=True)
                totals = {line: totals[line] for line in kept[: max(2, len(kept) // 2)]}
            for _ in range(worlds):
                if tried and (self._out_of_time() or (halving and len(totals) == 1)):
                    break
                world = self._world()
                for line in totals:
                    totals[line] += self._score(world, line)
                tried += 1
        rated = (Rated(line, total / tried) for line, total in totals.items())
        return sorted(rated, key=lambda each: -each.chance)

    def _world(self, *, wary: bool = True) -> World:
        return World.sampled(self._match, self._judge, self._rng, wary=wary and self._effort.wary)

    def _answers(self, among: Sequence[Move] = ()) -> list[Line]:
        start = self._world().enter()
        moves = among or start.options()
        if moves[1:] and self._effort.margin is not None:
            moves = [each.answers[0].move for each in self._contenders([*map(start.after, moves)])]
        return [self._answer(move) for move in moves]

    def _answer(self, move: Move) -> Line:
        return (Answer(self._decision.seat, self._decision.kind, move),)

    def _beam(self, world: World, first: Move | None) -> list[Line]:
        beam = varied_beam if self._varied else plain_beam
        ends = beam(world, self._effort.width, first, self._out_of_time)
        return [end.answers for end in self._contenders(ends)]

    def _contenders(self, rollouts: list[Rollout]) -> list[Rollout]:
        if self._effort.margin is None:
            return rollouts
        values = [rollout.value(self._decision.seat) for rollout in rollouts]
        least = max(values) - self._effort.margin
        return [rollout for rollout, value in zip(rollouts, values, strict=True) if value >= least]

    def _score(self, world: World, line: Line) -> float:
        turns, seat = self._effort.turns, world.seat
        if not self._varied:
            end = world.enter(turns).following(line).played_out()
            return chance(end.value(seat)) - _TIE * _haste(end, line)
        ends = [brisk_play(world.enter().following(line))]
        while len(ends) < turns:
            ends.append(brisk_play(ends[-1].prolonged()))
        # A later turn's end knows more of the cards' text, but holds more luck. So each counts.
        chances = [chance(end.value(seat)) for end in ends]
        return fmean(chances, range(1, turns + 1)) - _TIE * _haste(ends[-1], line)


def _haste(end: Rollout, line: Line) -> float:
    """Once a game is as good as won, a line that ends it now beats one that ends it later."""
    state: State[Any] = end.match.game.state
    return 0.01 * len(line) + (state.result is None) + state.turn - end.world.state.turn
