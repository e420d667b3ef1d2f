"""What a line really does: it is played in imagined worlds, against each reply in turn."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from game.ai.judges import Judge
from game.ai.search import Line
from game.ai.worlds import Rollout, World
from game.engine.events import Event, Log
from game.engine.match import Match
from game.engine.rng import Rng

PROOF_WORLDS = 96
"""A reaction that is one unseen card of fourteen is missed by so many once in a thousand times."""
_MOST_ENDS = 400


class Outcome(NamedTuple):
    """One way that a line can go, as its seat would see it."""

    view: Any
    events: list[Event]


def own(line: Line, seat: int) -> Line:
    return tuple(answer for answer in line if answer.seat == seat)


def ends(rollout: Rollout, plan: Line) -> Iterator[Rollout]:
    """Where a seat's own answers lead, for every way that the other can reply to them."""
    while (asked := rollout.decision) is not None:
        if asked.seat != rollout.world.seat:
            if rollout.is_quiet():
                break
            *others, last = rollout.options()
            for move in others:
                yield from ends(rollout.branch().give(move), plan)
            rollout.give(last)
        elif plan and plan[0].kind == asked.kind and plan[0].move in asked.options:
            rollout.give(plan[0].move)
            plan = plan[1:]
        elif not rollout.is_quiet():
            rollout.give_best()
        elif plan and plan[0].kind != asked.kind:  # The question did not come up this time.
            plan = plan[1:]
        else:
            break
    yield rollout


def watched(world: World) -> tuple[Rollout, Log]:
    rollout, log = world.enter(), Log()
    rollout.match.game.log = log
    return rollout, log


def outcome(end: Rollout) -> Outcome:
    rollout, log = watched(end.world)
    for answer in end.answers:
        rollout.give(answer.move)
    return Outcome(rollout.match.game.view(end.world.seat), log.seen_by(end.world.seat))


def is_lethal(match: Match[Any], judge: Judge, line: Line, rng: Rng) -> bool:
    """Whether it wins this turn against every reply, however the hidden cards are dealt."""
    for _ in range(PROOF_WORLDS):
        world = World.sampled(match, judge, rng)
        found = ends(world.enter(), own(line, world.seat))
        for end in islice(found, _MOST_ENDS):
            result = end.match.game.state.result
            if result is None or result.winner != world.seat:
                return False
        if next(found, None) is not None:
            return False
    return True
