"""The rival: an opponent bound by the real rules, at four levels."""

import time
from collections.abc import Callable
from typing import Any

from game.ai.bluffs import call_or_pass
from game.ai.flawed_play import Mood
from game.ai.forced_win import ForcedWinSearch
from game.ai.judges import Judge
from game.ai.levels import Level
from game.ai.registry import profile, trained_judge
from game.ai.search import Line, Search
from game.ai.worker import Moment
from game.ai.worlds import World
from game.engine.decisions import Move
from game.engine.match import Match
from game.engine.rng import Rng

LEVELS = ("novice", "adept", "expert", "master")
"""The weakest first. Each game's profile says how they play it."""

HURRIES_AFTER = 4.0
"""Seconds at the table, on a slow machine, after which it goes with the best line so far."""
DEADLINE = 10.0

_IN_PASSING = 5
"""The search for a forced win is so many times shorter, except as its own main phase starts."""
_WEARINESS = 4
"""And again so many times shorter after one that was too long, as the next will be alike."""
_MOST_WEARY = 2


class Rival:
    """Keeps its plan for as long as it sees what it expected to see."""

    def __init__(self, level: str | Level, judge: Judge | None = None) -> None:
        """A name, and the usual judge, are looked up for whichever game it is asked to play."""
        self._level, self._judge = level, judge
        self._plan: list[tuple[object, Move]] = []
        self._planned_turn = 0
        self._finishing = False
        """Its last move was part of a forced win."""
        self._given_up = 0
        self._mood = (0, 0)
        """A turn, and the seed of the mistakes that it makes in it."""

    def __call__(
        self, match: Match[Any], rng: Rng, out_of_time: Callable[[], bool] = lambda: False
    ) -> Move:
        decision, state = match.decision, match.game.state
        assert decision is not None
        if len(decision.options) == 1:
            return decision.options[0]
        if decision.routine and decision.default:
            return decision.default
        if self._plan and self._plan[0][0] == _sight(match):
            return self._plan.pop(0)[1]
        known = profile(match.rules.name)
        level = known.levels[self._level] if isinstance(self._level, str) else self._level
        by, rng = self._judge or trained_judge(match.rules.name), Rng(rng.seed())
        if decision.odds is not None:
            return call_or_pass(match, by, rng)
        own_turn, free = decision.seat == state.active, decision.kind in by.guides.free
        unplanned = state.turn != self._planned_turn
        if state.turn < self._planned_turn:  # The worker keeps its rivals from game to game.
            self._given_up = 0
        if free:
            effort = level.planning if unplanned else level.rethinking
            self._planned_turn = state.turn
        else:
            effort = level.choosing if own_turn else level.defending
        among: list[Move] = []
        also: list[Line] = []
        if level.win_search and (effort is not None or free):
            thorough = own_turn and (self._finishing or (free and unplanned))
            moves = level.win_search // (1 if thorough else _IN_PASSING)
            search = ForcedWinSearch(
                match, by, moves // _WEARINESS**self._given_up, rng, out_of_time
            )
            if not own_turn:
                among = search.safest_moves()
            elif (free or unplanned or self._finishing) and (win := search.win()):
                if win.is_sure or effort is None:
                    self._plan, self._finishing = [], True
                    return win.line[0].move
                also = [win.line if free else win.line[:1]]
            self._given_up = min(self._given_up + (thorough and search.gave_up), _MOST_WEARY)
        self._finishing = False
        if effort is None:
            if self._mood[0] != state.turn:
                self._mood = (state.turn, rng.seed())
            return Mood(level.flaws, self._mood[1]).choose(match, by, known.senses, rng)
        line = Search(match, by, effort, rng, out_of_time).best(among, also)
        self._plan = _expectations(World.sampled(match, by, rng, wary=False), line)[1:]
        self._finishing = line in also
        return line[0].move


def _sight(match: Match[Any]) -> object:
    decision = match.decision
    assert decision is not None
    return decision.prompt, decision.options, match.game.view(decision.seat)


def _expectations(world: World, line: Line) -> list[tuple[object, Move]]:
    """Each of the seat's real choices along a line, with what it would then see.

    They stop where it learns a card, since the rest was planned around an imagined one.
    """
    rollout, expected = world.enter(), []
    known = world.state.piles.learned[world.seat]
    for done, planned in enumerate(answer for answer in line if answer.seat == world.seat):
        while (asked := rollout.decision) and asked.seat != world.seat and not rollout.is_quiet():
            rollout.give_best()
        if asked is None or asked.seat != world.seat or planned.move not in asked.options:
            break
        if rollout.match.game.state.piles.learned[world.seat] != known:
            break
        if not done or (asked.options[1:] and not asked.routine):
            expected.append((_sight(rollout.match), planned.move))
        rollout.give(planned.move)
    return expected


_AT_WORK: dict[tuple[str, str, int, int], Rival] = {}


def warm_up(game: str) -> None:
    """For `Thinker.prepare`: load the game, NumPy and the weights before the first question."""
    trained_judge(game)


def rivals_move(name: str, moment: Moment, seed: int, patience: int = 1) -> Move:
    """A task for a `Thinker`. The plan stays in the process that made it.

    It thinks about `patience` times as long as usual.
    """
    match = moment.match()
    assert match.decision is not None
    level = profile(moment.game).levels[name].times(patience)
    rival = _AT_WORK.setdefault((moment.game, name, match.decision.seat, patience), Rival(level))
    hurry = time.monotonic() + HURRIES_AFTER * patience
    return rival(match, Rng(seed), lambda: time.monotonic() > hurry)


def quick_move(name: str, match: Match[Any], seed: int) -> Move:
    """For when the worker has failed: the level's own flaws, and a look one move ahead."""
    return Rival(Level(flaws=profile(match.rules.name).levels[name].flaws))(match, Rng(seed))
