"""The engine's speed, as a ratio to OpenSpiel's `python_block_dominoes` in one run."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from game.ai.simulation import cheap_choice, simulate
from game.devtools.bench import clock
from game.engine.rng import Rng
from game.sakura.decks.deck import random_deck
from game.sakura.setup import new_duel

_ROUNDS = 10
_SECONDS_A_ROUND = 0.3
_COPIES = 300


def measure() -> dict[str, object]:
    """OpenSpiel is optional. Without it there are only our own figures."""
    reference, rng = _reference_game(), Rng(0)
    ours = (outcome.decisions for outcome in simulate(("random",) * 2, (None, None), 10**9, 0))
    moves: Counter[bool] = Counter()
    sides = [ours] if reference is None else [ours, _reference_games(reference, moves)]
    # The two take turns, so that a machine that speeds up or slows down treats them alike.
    rounds = [[_play_for_a_while(side) for side in sides] for _ in range(_ROUNDS)]
    rates = [
        sum(count for count, _ in side) / sum(seconds for _, seconds in side)
        for side in zip(*rounds, strict=True)
    ]
    duel = new_duel([random_deck(rng), random_deck(rng)], 0)
    report: dict[str, object] = {
        "decisions_per_second": round(rates[0]),
        "copy_us": _microseconds(duel.copy),
    }
    if reference is not None:
        report["reference_decisions_per_second"] = round(rates[1])
        report["decision_ratio"] = round(rates[0] / rates[1], 2)
        share = moves[True] / moves.total()
        report["decision_ratio_to_all_moves"] = round(share * rates[0] / rates[1], 2)
        report["reference_copy_us"] = _microseconds(_dealt(reference, rng.choice).clone)
    return report


def _reference_game() -> Any:
    try:
        import pyspiel
        from open_spiel.python.games import block_dominoes  # noqa: F401 (importing registers it)
    except ImportError:
        return None
    return pyspiel.load_game("python_block_dominoes")


def _dealt(game: Any, choose: Callable[[Sequence[Any]], Any]) -> Any:
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(choose(state.chance_outcomes())[0])
    return state


def _reference_games(game: Any, moves: Counter[bool]) -> Iterator[int]:
    """As with ours, a decision is a move with a choice. `moves` counts those with and without."""
    choose = cheap_choice(0)
    while True:
        state, decisions, made = _dealt(game, choose), 0, 0
        while not state.is_terminal():
            actions = state.legal_actions()
            state.apply_action(choose(actions))
            decisions += len(actions) > 1
            made += 1
        moves[True] += decisions
        moves[False] += made - decisions
        yield decisions


def _play_for_a_while(games: Iterator[int]) -> tuple[int, float]:
    began, decisions = time.process_time(), 0
    while (spent := time.process_time() - began) < _SECONDS_A_ROUND:
        decisions += next(games)
    return decisions, spent


def _microseconds(action: Callable[[], object]) -> float:
    began = clock.now()
    for _ in range(_COPIES):
        action()
    return round((clock.now() - began) / _COPIES * 1e6, 1)
