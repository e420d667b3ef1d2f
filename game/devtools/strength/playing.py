"""Playing the games that a file still lacks, and timing each bot."""

import hashlib
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from game.ai.bots import Bot, new_bot
from game.ai.registry import profile, trained_judge
from game.ai.rival import LEVELS
from game.ai.simulation import AUTOMA
from game.devtools.strength.checkout import Checkout, Guest
from game.devtools.strength.fixtures import Plan, fixtures
from game.devtools.strength.jobs import in_order
from game.devtools.strength.line_files import read_lines
from game.devtools.strength.records import Fixture, Record
from game.engine.decisions import Move
from game.engine.faults import TerminalError
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.zones import SEATS

_Timed = Callable[[Match[Any], Rng], tuple[Move, float]]


def still_to_play(plan: Plan, games: int, path: Path, checkout: Checkout | None) -> list[Fixture]:
    """Refuses a file that was begun otherwise, since its figures would mean nothing."""
    is_playable = cache(lambda lineup: checkout is None or checkout.can_play(plan.game, lineup))
    played = read_lines(path, Record) if path.exists() else []
    planned = list(islice(fixtures(plan, is_playable), max(games, len(played))))
    weights = _weights_digest(planned[0])
    for record, fixture in zip(played, planned, strict=False):
        if (record.fixture, record.weights) != (fixture, weights):
            other = "weights" if record.fixture == fixture else "bots, decks or seeds"
            cause = f"it was played with other {other}: name a new file"
            raise TerminalError(cause).at(path, f"line {fixture.number}")
    return planned[len(played) :]


def play_all(
    planned: list[Fixture], checkout: Checkout | None, jobs: int | None
) -> Iterator[Record]:
    return in_order(partial(play, checkout=checkout), planned, jobs)


def play(fixture: Fixture, checkout: Checkout | None = None) -> Record:
    """A checkout's bot takes the seat that is not the first bot's."""
    match, seeds, weights = fixture.match(), Rng(~fixture.seed), _weights_digest(fixture)
    first, rngs = match.game.state.active, [Rng(seeds.seed()) for _ in SEATS]
    guest = Guest(checkout, match, seeds.seed()) if checkout else None
    players: dict[int, _Timed] = {
        seat: guest.answer if guest and seat != fixture.seat else partial(_timed, new_bot(name))
        for seat, name in enumerate(fixture.bots)
        if name != AUTOMA
    }
    (trained_judge if weights else profile)(fixture.game)  # Loading is no part of a turn.
    spent: list[list[tuple[int, float]]] = [[], []]
    while (decision := match.decision) is not None:
        move, seconds = players[decision.seat](match, rngs[decision.seat])
        spent[decision.seat].append((match.game.state.turn, seconds))
        match.answer(move)
    state = match.game.state
    seconds_a, seconds_b = (by_own_turn(spent[s], s == first, state.turn) for s in SEATS)
    return Record(
        fixture,
        [str(each.move) for each in match.history],
        state.result.winner,
        state.turn,
        (seconds_a, seconds_b),
        weights,
        guest.resynced if guest else 0,
        guest.stood_in if guest else 0,
    )


def by_own_turn(spent: list[tuple[int, float]], goes_first: bool, turns: int) -> list[float]:
    """Time spent in the opponent's turn goes to the seat's next turn, or else to its last."""
    own = [0.0] * max(1, (turns + goes_first) // 2)
    for turn, seconds in spent:
        own[min((turn - 1 + goes_first) // 2, len(own) - 1)] += seconds
    return [round(seconds, 4) for seconds in own]


def _timed(bot: Bot, match: Match[Any], rng: Rng) -> tuple[Move, float]:
    began = time.process_time()
    return bot(match, rng), time.process_time() - began


def _weights_digest(fixture: Fixture) -> str:
    return "" if set(LEVELS).isdisjoint(fixture.bots) else _digest(profile(fixture.game).weights)


@cache
def _digest(path: Path) -> str:
    return hashlib.blake2b(path.read_bytes(), digest_size=4).hexdigest()
