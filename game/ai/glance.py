"""Looking one move ahead, which is how the network plays itself and the lower levels choose."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.ai.judges import Judge
from game.ai.worlds import Rollout, World
from game.engine.decisions import END, Move
from game.engine.match import Match
from game.engine.rng import Rng

_CLOSE = 0.3
"""In log-odds. A move that looks this much worse than the best gets no closer look."""


class Step(NamedTuple):
    move: Move
    value: float
    """To the seat that made the move."""
    rollout: Rollout


def glance(match: Match[Any], judge: Judge, rng: Rng, worlds: int = 3) -> dict[Move, float]:
    """The value of each move worth trying, expecting no reaction from the opponent.

    Outside the free decisions, moves that turn on a draw are tried in so many `worlds`.
    """
    start = World.sampled(match, judge, rng, wary=False).enter()
    seat = start.world.seat
    if start.is_quiet():
        return {step.move: step.value for step in steps(start)}
    reached = {move: start.after(move) for move in start.options()}
    values = {move: rollout.value(seat) for move, rollout in reached.items()}
    known = start.match.game.state.piles.learned[seat]
    if all(each.match.game.state.piles.learned[seat] == known for each in reached.values()):
        return values
    for tried in range(1, worlds):
        least = max(values.values()) - _CLOSE
        if len(close := [move for move in values if values[move] > least]) == 1:
            break
        start = World.sampled(match, judge, rng, wary=False).enter()
        for move in close:
            values[move] += (start.after(move).value(seat) - values[move]) / (tried + 1)
    return values


def steps(rollout: Rollout) -> Iterator[Step]:
    """Where the moves of a free decision lead. Ending the turn comes first, to win a tie.

    Which card should pay for a basic action hardly depends on the action. So every action is tried
    with one way to pay, and only the best of them with the others.
    """
    assert rollout.decision is not None
    seat, is_basic = rollout.decision.seat, rollout.world.judge.guides.is_basic
    moves = rollout.options()
    basics = [move for move in moves if is_basic(move)]
    payment = min((move.cards for move in basics), default=())
    later = [move for move in basics if move.cards != payment]
    actions = {}
    for move in moves:
        if move not in later:
            after = rollout.after(move)
            yield Step(move, after.value(seat), after)
            if move in basics:
                actions[move.verb] = after.value(seat)
    for move in later:
        if move.verb == max(actions, key=actions.__getitem__):
            after = rollout.after(move)
            yield Step(move, after.value(seat), after)


def played_out(rollout: Rollout) -> Rollout:
    """To the end, both seats taking whichever move looks best one move ahead."""
    rollout = rollout.settled(rollout.world.seat)
    while rollout.decision is not None:
        rollout = max(steps(rollout), key=lambda step: step.value).rollout
    return rollout


def ended(rollout: Rollout) -> Rollout:
    return rollout if rollout.is_over else rollout.after(END)
