"""Playing bots against each other."""

import os
import random
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from game.ai.bots import NAMES, new_bot
from game.ai.pools import process_pool
from game.engine.dealer import Conditions
from game.engine.decisions import Decision, Move
from game.engine.faults import TerminalError
from game.engine.match import Match
from game.engine.rng import Rng
from game.games import edition

RANDOM = "random"
AUTOMA = "automa"
PLAYERS = (*NAMES, AUTOMA)

# Starting a process costs about as much as this many games.
_GAMES_PER_WORKER = 8
_GAMES_IN_FLIGHT = 1024


class Outcome(NamedTuple):
    winner: int | None
    """An index into the players, whichever seat they had."""
    decisions: int
    first: int = 0
    """The player who went first."""


class _Fixture(NamedTuple):
    """One game to be played. Players and decks are by seat."""

    game: str
    players: list[str]
    decks: list[Any]
    seed: int
    swapped: bool


def check_players(players: Sequence[str], game: str) -> None:
    known = [name for name in PLAYERS if name != AUTOMA or edition(game).dealer.has_automa]
    for name in players:
        if name not in known:
            fault = f"{game} has no {name}" if name == AUTOMA else f"unknown bot {name!r}"
            raise TerminalError(f"{fault}: choose from {', '.join(known)}")
    if tuple(players) == (AUTOMA, AUTOMA):
        raise TerminalError(
            "the automa's rules need a player to face: choose another bot for one side"
        )


def simulate(
    players: Sequence[str],
    decks: Sequence[Any | None],
    games: int,
    seed: int,
    *,
    game: str = "sakura",
    workers: int = 1,
    charge: Callable[[int, float], None] = lambda *_: None,
) -> Iterator[Outcome]:
    """Games come in twos. The second swaps the seats, and any decks that were drawn at random.

    Bots that look ahead play in up to `workers` processes, which changes no result. `charge` is
    told each such process's id and all the CPU seconds that it has used so far.
    """
    fixtures = _fixtures(game, players, decks, games, seed)
    workers = min(workers, games // _GAMES_PER_WORKER)
    if workers > 1 and _looks_ahead(players):
        return _play_in_pool(fixtures, workers, charge)
    return map(_play, fixtures)


def play_out(
    players: Sequence[str], decks: Sequence[Any], seed: int, game: str = "sakura"
) -> Outcome:
    """One game. The first of the players goes first, unless it is the automa."""
    rng = Rng(seed)
    automa = players.index(AUTOMA) if AUTOMA in players else None
    state = edition(game).dealer.lay_out(decks, rng.seed(), Conditions(first=0, automa=automa))
    rules, first, decisions = edition(game).rules, state.active, 0

    if not _looks_ahead(players):
        choose: Callable[[Sequence[Move]], Move] = cheap_choice(rng.seed())

        def at_random(decision: Decision) -> Move:
            nonlocal decisions
            decisions += len(decision.options) > 1
            return choose(decision.options)

        return Outcome(rules(state).play_out(at_random).winner, decisions, first)
    match = Match(rules, state, logged=False)
    bots = {seat: new_bot(name) for seat, name in enumerate(players) if name != AUTOMA}
    while (decision := match.decision) is not None:
        decisions += len(decision.options) > 1
        match.answer(bots[decision.seat](match, rng))
    result = match.game.state.result
    assert result is not None
    return Outcome(result.winner, decisions, first)


def cheap_choice(seed: int) -> Callable[[Sequence[Any]], Any]:
    """Far cheaper than `Rng.choice`, and as repeatable."""
    unit = random.Random(seed).random
    return lambda options: options[int(unit() * len(options))]


def _looks_ahead(players: Sequence[str]) -> bool:
    return any(name not in (RANDOM, AUTOMA) for name in players)


def _fixtures(
    game: str, players: Sequence[str], decks: Sequence[Any | None], games: int, seed: int
) -> Iterator[_Fixture]:
    dealer, seeds = edition(game).dealer, Rng(seed)
    drawn: list[Any] = []
    for number in range(games):
        swap = number % 2
        if not swap:
            drawn = [dealer.random_deck(seeds), dealer.random_deck(seeds)]
        order = (swap, 1 - swap)
        seated = [decks[player] or drawn[seat] for seat, player in enumerate(order)]
        yield _Fixture(game, [players[each] for each in order], seated, seeds.seed(), bool(swap))


def _play(fixture: _Fixture) -> Outcome:
    winner, decisions, first = play_out(fixture.players, fixture.decks, fixture.seed, fixture.game)
    swap = fixture.swapped
    return Outcome(None if winner is None else winner ^ swap, decisions, first ^ swap)


def _play_in_pool(
    fixtures: Iterator[_Fixture], workers: int, charge: Callable[[int, float], None]
) -> Iterator[Outcome]:
    packed = (f._replace(decks=list(map(edition(f.game).dealer.pack, f.decks))) for f in fixtures)
    pool = process_pool(workers, ignore_interrupts)
    try:
        while batch := list(islice(packed, _GAMES_IN_FLIGHT)):
            for outcome, worker, seconds in pool.map(_play_packed, batch):
                charge(worker, seconds)
                yield outcome
    finally:
        pool.shutdown(cancel_futures=True)


def ignore_interrupts() -> None:
    """Ctrl-C is the parent's to handle."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play_packed(fixture: _Fixture) -> tuple[Outcome, int, float]:
    decks = list(map(edition(fixture.game).dealer.unpack, fixture.decks))
    return _play(fixture._replace(decks=decks)), os.getpid(), time.process_time()
