"""The network's games against itself, one move ahead."""

import gc
import random
from collections.abc import Sequence

from game.ai.glance import glance
from game.ai.judges import Judge
from game.ai.learned.network import Network
from game.ai.learned.weights import Weights
from game.ai.registry import profile
from game.devtools.training.deals import Deal, practice_deal
from game.devtools.training.samples import Recorder, Samples
from game.engine.decisions import Move
from game.engine.rng import Rng
from game.engine.zones import SEATS

_LONGEST_GAME = 50
_MOST_ANSWERS = 600
_EXPLORING = ((0.015, 3.0), (0.13, 0.3))
"""How often a decision is blurred, and by how much in log-odds."""
_SLIGHT = 0.02
"""A move this close to the best counts as the best."""
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def practise(game: str, weights: Weights, seeds: Sequence[int]) -> tuple[list[str], Samples]:
    """A task for a pool."""
    judge, recorder = _judge(game, weights), Recorder(profile(game).senses)
    for seed in seeds:
        play(practice_deal(game, seed, judge), (judge, judge), recorder)
    return recorder.samples()


def compete(game: str, new: Weights, old: Weights, seeds: Sequence[int]) -> list[int | None]:
    """A task for a pool. Each deal is played from both seats, and a winner of 0 is `new`."""
    judges, winners = (_judge(game, new), _judge(game, old)), []
    for seed in seeds:
        deal = practice_deal(game, seed, judges[seed % 2])
        deal = deal._replace(conditions=deal.conditions._replace(automa=None))
        for swap in SEATS:
            winner = play(deal, judges[::-1] if swap else judges)
            winners.append(None if winner is None else winner ^ swap)
    return winners


def prepare_process() -> None:
    """A search makes short-lived cycles so fast that the usual collections take a tenth of it."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 20, 20)


def play(deal: Deal, judges: Sequence[Judge], recorder: Recorder | None = None) -> int | None:
    """Returns the winner. With a recorder, both seats sometimes explore.

    It records the positions that a search rates: each turn's first, and the free decisions.
    """
    match, rng, dice, turn = deal.match(), Rng(deal.seed + 1), random.Random(deal.seed), 0
    players = [seat for seat in SEATS if seat != deal.conditions.automa]
    while (decision := match.decision) is not None:
        if match.game.state.turn > _LONGEST_GAME or len(match.history) > _MOST_ANSWERS:
            break
        judge = judges[decision.seat]
        if recorder is not None:
            while turn < match.game.state.turn:
                turn += 1
                recorder.see(match.rules(match.turns[turn]), players)
            if decision.kind in judge.guides.free:
                recorder.see(match.game, players)
        if len(decision.options) == 1 or decision.routine:
            move = decision.default or decision.options[0]
        elif decision.odds is not None:
            move = decision.guess(rng)
        else:
            values = glance(match, judge, rng)
            move = max(values, key=values.__getitem__)
            if recorder is not None:
                best, move = move, _exploring(values, dice) or move
                if values[move] < values[best] - _SLIGHT:
                    recorder.stray()
        match.answer(move)
    if recorder is not None:
        recorder.finish(match.game)
    result = match.game.state.result
    return None if result is None else result.winner


def _exploring(values: dict[Move, float], dice: random.Random) -> Move | None:
    roll = dice.random()
    blur = next((blur for often, blur in _EXPLORING if roll < often), 0)
    return max(values, key=lambda move: values[move] + blur * dice.random()) if blur else None


def _judge(game: str, weights: Weights) -> Judge:
    return Judge(Network(profile(game).senses, weights), profile(game).guides)
