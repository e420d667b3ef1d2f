"""A past decision laid out again with nothing in it that its seat did not know."""

from collections.abc import Sequence
from typing import Any

from game.ai.coach.lookalikes import guessed
from game.engine.decisions import Move
from game.engine.match import Match
from game.engine.records import take_up
from game.engine.retracing import PlayedGame
from game.engine.rng import Rng
from game.engine.state import State
from game.games import edition

Deal = tuple[State[Any], Sequence[Move]]
"""The position at the start of a step, and the answers given in that step."""


def laid_out_again(
    game: PlayedGame, at: int, state: State[Any], answers: Sequence[Move]
) -> Match[Any]:
    """The step of the decision `game.history[at]`, begun from `state` and given these answers."""
    events = game.history[at].position.events
    match = take_up(edition(game.game), state, events, game.log, {})
    match.replay(answers)
    return match


def dealt_anew(game: PlayedGame, at: int) -> Deal | None:
    """Other hidden cards, and the answers that lead from them to the same decision.

    None if no deal that was tried looks the same to the deciding seat.
    """
    given = game.history[at]
    truth = laid_out_again(game, at, given.position.snapshot, given.position.answers)
    match = guessed(truth, given.seat, Rng(at))
    return None if match is None else (match.position.snapshot, match.position.answers)
