"""The rival: an opponent bound by the real rules, at three levels."""

import time
from collections.abc import Callable
from typing import Any

from game.ai.forced_win import ForcedWinSearch
from game.ai.judges import Judge
from game.ai.levels import Level
from game.ai.registry import profile
from game.ai.search import Line, Search
from game.ai.worker import Moment
from game.ai.worlds import World
from game.engine.decisions import Move
from game.engine.match import Match
from game.engine.rng import Rng

LEVELS = ("novice", "adept", "master")
"""The weakest first. Each game's profile says how they play it."""

HURRIES_AFTER = 4.0
"""Seconds at the table, on a slow machine, after which it goes with the best line so far."""
DEADLINE = 10.0

_IN_PASSING = 5
"""The search for a forced win is so many times shorter, except as its own main phase starts."""
_WEARINESS = 4
"""And again so many times shorter after one that was too long, as the next will be alike."""
_MOST_WEARY = 2
_GRAIN = 1 << 20


class Rival:
    """Keeps its plan for as long as it sees what it expected to see."""

    def __init__(self, level: str | Level) -> None:
        """A name is looked up in the profile of whichever game it is asked to play."""
        self._level = level
        self._plan: list[tuple[object, Move]] = []
        self._planned_turn = 0
        self._finishing = False
        """Its last move was part of a forced win."""
        self._given_up = 0

    def __call__(
        self, match: Match[Any], rng: Rng, out_of_time: Callable[[], bool] = lambda: False
    ) -> Move:
        decision, state = match.decision, match.game.state
        assert decision is not None
        if len(decision.options) == 1:
            return decision.options[0]
        if decision.routine and decision.default:
            return decision.default
        if decision.odds is not None:  # Any fixed answer to a bluff could be learnt and used.
            return decision.guess(rng)
        if self._plan and self._plan[0][0] == _sight(match):
            return self._plan.pop(0)[1]
        known = profile(match.rules.name)
        level = known.levels[self._level] if isinstance(self._level, str) else self._level
        by, rng = Judge(level.evaluator, known.guides), Rng(rng.seed())
        own_turn, free = decision.seat == state.active, decision.kind in by.guides.free
        unplanned = state.turn != self._planned_turn
        if state.turn < self._planned_turn:  # The worker keeps its rivals from game to game.
            self._given_up = 0
        if free:
            effort = level.planning if unplanned else level.rethinking
            self._planned_turn = state.turn
        else:
            effort = level.choosing if own_turn else level.defending
        if effort is None:
            return _glance(match, by, level, rng)
        among: list[Move] = []
        if level.win_search:
            thorough = own_turn and (self._finishing or (free and unplanned))
            moves = level.win_search // (1 if thorough else _IN_PASSING)
            win_search = ForcedWinSearch(
                match, by, moves // _WEARINESS**self._given_up, rng, out_of_time
            )
            if not own_turn:
                among = win_search.safest_moves()
            elif (free or unplanned or self._finishing) and (move := win_search.winning_move()):
                self._plan, self._finishing = [], True
                return move
            self._given_up = min(self._given_up + (thorough and win_search.gave_up), _MOST_WEARY)
        line = Search(match, by, effort, rng, out_of_time).best(among)
        self._plan = _expectations(World.sampled(match, by, rng, wary=False), line)[1:]
        self._finishing = False
        return line[0].move


def _glance(match: Match[Any], by: Judge, level: Level, rng: Rng) -> Move:
    decision = match.decision
    assert decision is not None
    if decision.kind in by.guides.surprises and decision.default and _unit(rng) < level.lapses:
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
    rollout, expected = world.enter(), []
    for done, planned in enumerate(answer for answer in line if answer.seat == world.seat):
        while (asked := rollout.decision) and asked.seat != world.seat and not rollout.is_quiet():
            rollout.give_best()
        if asked is None or asked.seat != world.seat or planned.move not in asked.options:
            break
        if not done or (asked.options[1:] and not asked.routine):
            expected.append((_sight(rollout.match), planned.move))
        rollout.give(planned.move)
    return expected


_AT_WORK: dict[tuple[str, int], Rival] = {}


def rivals_move(name: str, moment: Moment, seed: int) -> Move:
    """A task for a `Thinker`. The plan stays in the process that made it."""
    match = moment.match()
    assert match.decision is not None
    rival = _AT_WORK.setdefault((name, match.decision.seat), Rival(name))
    began = time.monotonic()
    return rival(match, Rng(seed), lambda: time.monotonic() - began > HURRIES_AFTER)
