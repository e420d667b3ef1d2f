"""The rival: an opponent bound by the real rules, at three levels."""

import time
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.ai.forced_win import ForcedWinSearch
from game.ai.judges import Judge, judge
from game.ai.search import Effort, Line, Search
from game.ai.worker import Moment
from game.ai.worlds import World
from game.engine.decisions import Move
from game.engine.match import Match
from game.engine.rng import Rng


class Level(NamedTuple):
    """Where an effort is None, it looks one move ahead."""

    planning: Effort | None = None
    """For a new turn."""
    rethinking: Effort | None = None
    """Once the turn has gone otherwise than planned."""
    choosing: Effort | None = None
    """For any other decision in its own turn, such as whether to rebuild."""
    defending: Effort | None = None
    """For a decision in the opponent's turn."""
    win_search: int = 0
    """How many moves it tries in search of a forced win, or of a way out of one."""
    doubt: float = 0.0
    """How far, in log-odds, it may misjudge a move when it looks one move ahead."""
    lapses: float = 0.0
    """How often it then forgets that it could answer an attack with a card."""


def simple_planner(width: int, *, doubt: float = 0.0, lapses: float = 0.0) -> Level:
    """It plans in one world, expecting no hidden card to be played against it."""
    effort = Effort(width, 1, 1, (), wary=False)
    return Level(effort, effort, doubt=doubt, lapses=lapses)


_NOVICE = Level(doubt=0.3, lapses=0.4)
LEVELS: dict[str, Mapping[str, Level]] = {
    "novice": {"sakura": _NOVICE, "spirit": _NOVICE},
    "adept": {"sakura": simple_planner(1, doubt=0.05, lapses=0.1), "spirit": simple_planner(3)},
    "master": {
        "sakura": Level(
            planning=Effort(22, 1, 7, (2, 3, 3), turns=3, varied=True, margin=0.35),
            rethinking=Effort(12, 1, 4, (2, 2), turns=3, varied=True, margin=0.25),
            choosing=Effort(1, 1, 1, (2, 3), varied=True, margin=0.25),
            defending=Effort(1, 1, 1, (2, 3), varied=True, margin=0.3),
            win_search=10_000,
        ),
        "spirit": Level(
            planning=Effort(5, 1, 4, (2, 2), turns=2),
            rethinking=Effort(3, 1, 2, (2,), turns=2),
            choosing=Effort(1, 1, 1, (1, 1)),
            defending=Effort(1, 1, 1, (2, 2)),
            win_search=4_000,
        ),
    },
}
"""By name, and then by game."""

HURRIES_AFTER = 4.0
"""Seconds at the table, on a slow machine, after which it goes with the best line so far."""
DEADLINE = 10.0

_IN_PASSING = 5
"""A showdown is so many times shorter anywhere but at the start of its own main phase."""
_WEARINESS = 4
"""And again so many times shorter after one that was too long, as the next will be alike."""
_MOST_WEARY = 2
_GRAIN = 1 << 20


class Rival:
    """Keeps its plan for as long as it sees what it expected to see."""

    def __init__(self, levels: Mapping[str, Level], by: Judge | None = None) -> None:
        """`levels` are by game."""
        self._levels, self._judge = levels, by
        self._plan: list[tuple[object, Move]] = []
        self._planned_turn = 0
        self._finishing = False
        """Its last move was part of a forced win."""
        self._given_up = 0

    def __call__(
        self, match: Match[Any], rng: Rng, out_of_time: Callable[[], bool] = lambda: False
    ) -> Move:
        decision, state, level = match.decision, match.game.state, self._levels[match.rules.name]
        assert decision is not None
        if len(decision.options) == 1:
            return decision.options[0]
        if decision.routine and decision.default:
            return decision.default
        if self._plan and self._plan[0][0] == _sight(match):
            return self._plan.pop(0)[1]
        by, rng = self._judge or judge(match.rules.name), Rng(rng.seed())
        own_turn, free = decision.seat == state.active, decision.kind in by.free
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
    rival = _AT_WORK.setdefault((name, match.decision.seat), Rival(LEVELS[name]))
    began = time.monotonic()
    return rival(match, Rng(seed), lambda: time.monotonic() - began > HURRIES_AFTER)
