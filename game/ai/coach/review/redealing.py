"""A past decision laid out again with nothing in it that its seat did not know."""

from collections.abc import Sequence
from typing import Any

from game.engine.decisions import Move
from game.engine.match import Match
from game.engine.records import take_up
from game.engine.retracing import PlayedGame
from game.engine.rng import Rng
from game.engine.state import State
from game.games import edition

Deal = tuple[State[Any], Sequence[Move]]
"""The position at the start of a step, and the answers given in that step."""

_DEALS = 400


def laid_out_again(
    game: PlayedGame, at: int, state: State[Any], answers: Sequence[Move]
) -> Match[Any]:
    """The step of the decision `game.history[at]`, begun from `state` and given these answers."""
    events = game.history[at].position.events
    match = take_up(edition(game.game), state, events, game.log, {})
    match.replay(answers)
    return match


def imagined(game: PlayedGame, at: int) -> Deal | None:
    """A new deal of the hidden cards, and the answers that lead from it to the same decision.

    The other seat's true answers may name its hidden cards, so they are guessed from what the
    deciding seat saw. None if no deal that was tried looks the same to that seat.
    """
    given, rng = game.history[at], Rng(at)
    seat, (snapshot, answers, events) = given.seat, given.position
    truth = laid_out_again(game, at, snapshot, answers)
    assert truth.log is not None
    assert truth.decision is not None
    seen, options = truth.log.seen_by(seat, events), set(truth.decision.options)

    def fits(match: Match[Any]) -> bool:
        assert match.log is not None
        told = match.log.seen_by(seat, events)
        return told == seen[: len(told)]

    for _ in range(_DEALS):
        state, moves = snapshot.copy(), list[Move]()
        state.redeal(seat, rng)
        own = [each.move for each in truth.history if each.seat == seat]
        match = laid_out_again(game, at, state, moves)
        while (asked := match.decision) is not None and fits(match):
            if asked.seat == seat and not own:
                if len(match.log or ()) == len(truth.log) and set(asked.options) == options:
                    return state, moves
                break
            for move in [own.pop(0)] if asked.seat == seat else rng.shuffled(asked.options):
                match = laid_out_again(game, at, state, moves)
                if match.replay([move]) and fits(match):
                    moves.append(move)
                    break
            else:
                break
    return None
