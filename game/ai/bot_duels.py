"""Duels between two computer seats. Nobody watches the moves, so the master thinks less."""

from collections.abc import Sequence

from game.ai.bots import BOTS, Bot, greedy_bot
from game.ai.levels import simple_planner
from game.ai.registry import profile
from game.ai.rival import LEVELS, Rival
from game.ai.worker import Moment
from game.engine.decisions import Move
from game.engine.rng import Rng

_MASTERS_WIDTH = 3


def play_turn(bots: Sequence[str], moment: Moment, seed: int) -> list[Move]:
    """A task for a `Thinker`: both seats' answers, up to the first question of the next turn."""
    match, rng, moves = moment.match(), Rng(seed), []
    seats, turn = [_brisk(name, moment.game) for name in bots], match.game.state.turn
    while (decision := match.decision) is not None and match.game.state.turn == turn:
        moves.append(seats[decision.seat](match, rng))
        match.answer(moves[-1])
    return moves


def _brisk(name: str, game: str) -> Bot:
    if name == "master":
        return Rival(simple_planner(profile(game).levels[name].evaluator, _MASTERS_WIDTH))
    return Rival(name) if name in LEVELS else BOTS.get(name, greedy_bot)
