"""The rival: an opponent bound by the real rules, at three levels."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

from game.ai.judges import Judge, judge
from game.ai.search import Effort, Line, Search
from game.ai.worker import Moment
from game.ai.worlds import World
from game.engine.decisions import Move
from game.engine.match import Match
from game.engine.rng import Rng


class Level(NamedTuple):
    planning: Effort | None
    """For a new turn. With None it looks one move ahead."""
    rethinking: Effort | None
    """For any other decision, and once the turn has gone otherwise than planned."""
    doubt: float = 0.0
    """How far, in log-odds, it may misjudge a move."""
    lapses: float = 0.0
    """How often it forgets that it could answer an attack with a card."""


LEVELS = {
    "novice": Level(None, None, doubt=0.3, lapses=0.4),
    "adept": Level(Effort(3, 1, 2, (2,), wary=False), Effort(2, 1, 2, (2,), wary=False)),
    "master": Level(Effort(6, 3, 8, (3, 4, 6), turns=2), Effort(4, 2, 4, (2, 2), turns=2)),
}

HURRIES_AFTER = 4.0
"""Seconds at the table, on a slow machine, after which it goes with the best line so far."""
DEADLINE = 10.0

_GRAIN = 1 << 20


class Rival:
    """Keeps its plan for as long as it sees what it expected to see."""

    def __init__(self, level: Level, by: Judge | None = None) -> None:
        self._level, self._judge = level, by
        self._plan: list[tuple[object, Move]] = []
        self._planned_turn = 0

    def __call__(
        self, match: Match[Any], rng: Rng, out_of_time: Callable[[], bool] = lambda: False
    ) -> Move:
        decision, level = match.decision, self._level
        assert decision is not None
        if len(decision.options) == 1:
            return decision.options[0]
        if decision.routine and decision.default:
            return decision.default
        if self._plan and self._plan[0][0] == _sight(match):
            return self._plan.pop(0)[1]
        by, rng, turn = (
            self._judge or judge(match.rules.name),
            Rng(rng.seed()),
            match.game.state.turn,
        )
        new_turn = decision.kind in by.free and turn != self._planned_turn
        effort = level.planning if new_turn else level.rethinking
        if effort is None:
            return self._glance(match, by, rng)
        if new_turn:
            self._planned_turn = turn
        line = Search(match, by, effort, rng, out_of_time).best().line
        self._plan = _expectations(World.sampled(match, by, rng, wary=False), line)[1:]
        return line[0].move

    def _glance(self, match: Match[Any], by: Judge, rng: Rng) -> Move:
        decision, level = match.decision, self._level
        assert decision is not None
        if decision.kind in by.surprises and decision.default and _unit(rng) < level.lapses:
            return decision.default
        start = World.sampled(match, by, rng, wary=False).enter()

        def misjudged(move: Move) -> float:
            return start.after(move).value(decision.seat) + level.doubt * (_unit(rng) - _unit(rng))

        return max(start.options(), key=misjudged)


def _unit(rng: Rng) -> float:
    return rng.below(_GRAIN) / _GRAIN


def _sight(match: Match[Any]) -> object:
    decision = match.decision
    assert decision is not None
    return decision.prompt, decision.options, match.game.view(decision.seat)


def _expectations(world: World, line: Line) -> list[tuple[object, Move]]:
    """Each of the seat's real choices along a line, with what it would then see."""
    trial, expected = world.enter(), []
    for done, planned in enumerate(answer for answer in line if answer.seat == world.seat):
        while (asked := trial.decision) and asked.seat != world.seat and not trial.is_quiet():
            trial.give_best()
        if asked is None or asked.seat != world.seat or planned.move not in asked.options:
            break
        if not done or (asked.options[1:] and not asked.routine):
            expected.append((_sight(trial.match), planned.move))
        trial.give(planned.move)
    return expected


_AT_WORK: dict[tuple[str, int], Rival] = {}


def rivals_move(name: str, moment: Moment, seed: int) -> Move:
    """A task for a `Thinker`. The plan stays in the process that made it."""
    match = moment.match()
    assert match.decision is not None
    rival = _AT_WORK.setdefault((name, match.decision.seat), Rival(LEVELS[name]))
    began = time.monotonic()
    return rival(match, Rng(seed), lambda: time.monotonic() - began > HURRIES_AFTER)
