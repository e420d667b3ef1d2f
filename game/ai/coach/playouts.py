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
_PLANNED_FINISH = 2
"""A turn that is planned gets so many times the search for a forced win."""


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
    # A later turn's end has seen more, but holds more luck. So each counts.
    return Playout(round(fmean(chances, range(1, depth.turns + 1)), _PLACES), end)


def _turn(rollout: Rollout, depth: Depth, *, planned: bool) -> Rollout:
    if rollout.decision is None:
        return rollout
    world, state = rollout.world, rollout.match.game.state
    if won := forced_win(rollout, depth.finishing * (_PLANNED_FINISH if planned else 1)):
        return won
    rollout = rollout.settled(world.seat)
    if planned and (asked := rollout.decision) is not None:
        rng = Rng(world.state.rng.state + state.turn)
        line = Search(rollout.match, world.judge, _PLANNING, rng).best()
        mover = Rollout(
            world._replace(seat=asked.seat), rollout.match, rollout.turns, rollout.answers
        )
        mover.following(line)
        rollout = Rollout(world, mover.match, mover.turns, mover.answers)
    return played_out(rollout)
