"""Playing a line on in one world, to see what chance it comes to."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from game.ai.coach.depths import Depth
from game.ai.evaluators import chance
from game.ai.forced_win import ForcedWinSearch
from game.ai.glance import played_out
from game.ai.search import Effort, Search
from game.ai.worlds import Rollout
from game.engine.decisions import Move
from game.engine.rng import Rng

_PLANNING = Effort(2, 1, 1, 0, wary=False)
_PLACES = 9
"""To so many places, a game won has a chance of exactly 1."""
_AHEAD = 0.7
_LONG_FINISH = 2
"""A turn on which the game may hang gets so many times the search for a forced win."""


class Playout(NamedTuple):
    chance: float
    end: Rollout
    """Its answers are all that both seats did."""
    is_forced: bool = False
    """The line's first move wins this turn against every reply, in this world."""


def forced_win(rollout: Rollout, moves: int, likely: Sequence[Move] = ()) -> Rollout | None:
    """For the seat whose turn it is, played to its end."""
    judge = rollout.world.judge
    return ForcedWinSearch(rollout.match, judge, moves, Rng(0), lambda: False).finish(
        rollout, likely
    )


def played_on(rollout: Rollout, seat: int, depth: Depth, *, planned: bool = False) -> Playout:
    """To the end of as many turns as the depth says. The first may be `planned` by a search."""
    end, chances = _turn(rollout, depth, planned=planned), []
    for turn in range(depth.turns):
        if turn:
            end = _turn(end.prolonged(), depth, planned=False)
        chances.append(chance(end.value(seat)))
    if depth.turns > 1 and _is_closing(end):
        further = end.prolonged()
        further = forced_win(further, _LONG_FINISH * depth.finishing) or played_out(further)
        chances[-1] = chance(further.value(seat))
    # A later turn's end has seen more, but holds more luck. So each counts.
    return Playout(round(fmean(chances, range(1, depth.turns + 1)), _PLACES), end)


def _is_closing(end: Rollout) -> bool:
    """An evaluation is least to be trusted when the next turn may well end the game."""
    game = end.match.game
    if game.state.result is not None or end.match.decision is not None:
        return False
    mover, seat = game.state.active, end.world.seat
    ahead = chance(end.value(seat) * (1 if mover == seat else -1))
    return ahead > _AHEAD and end.world.judge.guides.may_finish(game, mover)


def played_further(end: Rollout, turns: int, depth: Depth) -> Rollout:
    while end.turns < turns and end.match.decision is None and end.match.game.state.result is None:
        end = _turn(end.prolonged(), depth, planned=False)
    return end


def _turn(rollout: Rollout, depth: Depth, *, planned: bool) -> Rollout:
    world = rollout.world
    rollout = rollout.settled(world.seat)
    if (asked := rollout.decision) is None:
        return rollout
    if won := forced_win(rollout, depth.finishing * (_LONG_FINISH if planned else 1)):
        return won
    if planned:
        rng = Rng(world.state.rng.state + rollout.match.game.state.turn)
        line = Search(rollout.match, world.judge, _PLANNING, rng).best()
        theirs = world._replace(seat=asked.seat)
        moved = Rollout(theirs, rollout.match, rollout.turns, rollout.answers).following(line)
        rollout = Rollout(world, moved.match, moved.turns, moved.answers)
    return played_out(rollout)
