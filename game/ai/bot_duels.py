"""Duels between two computer seats. Nobody watches the moves, so the master plays as expert."""

from collections.abc import Sequence

from game.ai.bots import BOTS, Bot, greedy_bot
from game.ai.rival import LEVELS, Rival, quick_move
from game.ai.worker import Moment
from game.engine.decisions import Move
from game.engine.rng import Rng


def play_turn(bots: Sequence[str], moment: Moment, seed: int, hurried: bool) -> list[Move]:
    """A task for a `Thinker`: both seats' answers, up to the first question of the next turn."""
    match, rng, moves = moment.match(), Rng(seed), []
    seats, turn = (
        [(hurried_bot if hurried else _brisk)(name) for name in bots],
        match.game.state.turn,
    )
    while (decision := match.decision) is not None and match.game.state.turn == turn:
        moves.append(seats[decision.seat](match, rng))
        match.answer(moves[-1])
    return moves


def hurried_bot(name: str) -> Bot:
    """A level still goes by the learned evaluation and its own flaws, but looks one move ahead."""
    if name in LEVELS:
        return lambda match, rng: quick_move(name, match, rng.seed())
    return _brisk(name)


def _brisk(name: str) -> Bot:
    if name in LEVELS:
        return Rival("expert" if name == "master" else name)
    return BOTS.get(name, greedy_bot)
