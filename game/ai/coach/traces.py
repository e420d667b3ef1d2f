"""A playout gone through again with a log, as its seat would have seen it."""

from typing import Any, NamedTuple

from game.ai.worlds import Rollout
from game.engine.events import Event, Log
from game.engine.match import Match


class Turn(NamedTuple):
    is_own: bool
    events: list[Event]


class Trace(NamedTuple):
    seat: int
    before: Any
    """The view at the decision."""
    rest: Any
    """The view once the seat's turn is over, or in the other's turn once its answer has settled."""
    turns: list[Turn]
    """From the decision on."""
    winner: int | None


def traced(end: Rollout, before: Any) -> Trace:
    world, seat = end.world, end.world.seat
    rollout, rest, turns = world.enter(), None, list[Turn]()
    rollout.match.game.log = log = Log()
    while True:
        is_own = (world.state.active == seat) == (len(turns) % 2 == 0)
        while rollout.decision is not None and len(rollout.answers) < len(end.answers):
            rollout.give(end.answers[len(rollout.answers)].move)
            if rest is None and not is_own and rollout.is_quiet():
                rest = rollout.match.game.view(seat)
        rest = rest or rollout.match.game.view(seat)
        turns.append(Turn(is_own, log.seen_by(seat)))
        state = rollout.match.game.state
        if len(turns) == end.turns or state.result or rollout.match.decision:
            return Trace(seat, before, rest, turns, state.result and state.result.winner)
        match = Match(world.root.rules, state, halt=world.halt(len(turns) + 1))
        assert match.log is not None
        rollout, log = Rollout(world, match, len(turns) + 1, rollout.answers), match.log
