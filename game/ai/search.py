"""Planning a whole turn over sampled worlds.

A beam search in a few worlds proposes lines. Each is then tried in further worlds, where the
opponent may hold other cards, and the worse half is dropped after each round.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.ai.judges import Judge, chance
from game.ai.worlds import Answer, Trial, World
from game.engine.decisions import Move
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.state import State

Line = tuple[Answer, ...]

_DEEPEST = 14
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
    """With 2, a line is judged only after the opponent's answering turn. With 0, at once."""
    wary: bool = True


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

    def best(self, among: Sequence[Move] = ()) -> Line:
        """`among` narrows down the first move."""
        lines = [line for line in self.lines() if not among or line[0].move in among]
        return self.rate(lines, halving=True)[0].line if lines[1:] else lines[0]

    def lines(self, first: Move | None = None) -> list[Line]:
        """Promising ways to play out the turn, from a given first move or from any."""
        decision, effort = self._decision, self._effort
        if decision.kind not in self._judge.free:
            moves = self._world().enter().options() if first is None else (first,)
            return [(Answer(decision.seat, decision.kind, move),) for move in moves]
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
        totals, tried, turns = dict.fromkeys(lines, 0.0), 0, self._effort.turns
        for number, worlds in enumerate(self._effort.rounds):
            if halving and number:
                kept = sorted(totals, key=totals.__getitem__, reverse=True)
                totals = {line: totals[line] for line in kept[: max(2, len(kept) // 2)]}
            for _ in range(worlds):
                if tried and (self._out_of_time() or (halving and len(totals) == 1)):
                    break
                world = self._world()
                for line in totals:
                    end = world.enter(max(1, turns)).following(line)
                    end = end.played_out() if turns else end.settled()
                    totals[line] += chance(end.value(world.seat)) - _TIE * _haste(end, line)
                tried += 1
        rated = (Rated(line, total / tried) for line, total in totals.items())
        return sorted(rated, key=lambda each: -each.chance)

    def _world(self, *, wary: bool = True) -> World:
        return World.sampled(self._match, self._judge, self._rng, wary=wary and self._effort.wary)

    def _beam(self, world: World, first: Move | None) -> list[Line]:
        seat = world.seat
        beam = [world.enter()]
        ends: dict[float, Trial] = {}
        for depth in range(_DEEPEST):
            reached: dict[float, Trial] = {}
            for trial in beam:
                for move in trial.options() if depth or first is None else (first,):
                    child = trial.after(move)
                    # Orders of the same moves come to the same value, and one of them is enough.
                    value = round(child.value(seat), 9)
                    if child.decision is None:
                        ends.setdefault(value, child)
                    else:
                        value += world.judge.promise(child.match.game, seat)
                        reached.setdefault(value, child)
            beam = [reached[value] for value in sorted(reached, reverse=True)[: self._effort.width]]
            if not beam or (ends and self._out_of_time()):
                break
        return [ends[value].answers for value in sorted(ends, reverse=True)] or [beam[0].answers]


def _haste(end: Trial, line: Line) -> float:
    """Once a game is as good as won, a line that ends it now beats one that ends it later."""
    state: State[Any] = end.match.game.state
    return 0.01 * len(line) + (state.result is None) + state.turn - end.world.state.turn
