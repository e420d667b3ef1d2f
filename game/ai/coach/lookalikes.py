"""A moment dealt anew for the seat that is waiting in it.

A sampled world keeps the open decision, whose options would show the other seat's hand. So the
whole step is played again from a new deal, and kept if the waiting seat sees the same happen.
"""

from collections.abc import Iterator
from typing import Any

from game.ai.worker import Moment
from game.engine.decisions import Move
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.state import State

_DEALS = 200


def lookalikes(moment: Moment, seat: int, rng: Rng) -> Iterator[Match[Any]]:
    """There may be none, when the step has turned up cards that few deals would."""
    truth = moment.match(logged=True)
    for _ in range(_DEALS):
        state = truth.position.snapshot.copy()
        state.redeal(seat, rng)
        if (match := _played_alike(truth, state, seat, rng)) is not None:
            yield match.fork()


def _played_alike(truth: Match[Any], state: State[Any], seat: int, rng: Rng) -> Match[Any] | None:
    """The other seat's true answers may name its hidden cards, so they are guessed."""
    assert truth.log is not None
    assert truth.decision is not None
    seen = truth.log.seen_by(seat)
    own = [each.move for each in truth.history if each.seat == seat]

    def told(match: Match[Any]) -> list[Any]:
        assert match.log is not None
        return match.log.seen_by(seat)

    def after(match: Match[Any], move: Move) -> Match[Any] | None:
        other = match.fork(logged=True)
        fits = other.replay([move]) and (events := told(other)) == seen[: len(events)]
        return other if fits else None

    match: Match[Any] | None = Match(truth.rules, state)
    while match is not None and (asked := match.decision) is not None:
        if asked.seat == seat:
            match = after(match, own.pop(0)) if own else None
        elif not own and asked.kind == truth.decision.kind and told(match) == seen:
            return match
        else:
            tried = [after(match, move) for move in rng.shuffled(asked.options)]
            match = next(filter(None, tried), None)
    return None
