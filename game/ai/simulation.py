"""Playing bots against each other."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ai.bots import BOTS
from game.engine.decisions import Decision, Move
from game.engine.match import Match
from game.engine.rng import Rng
from game.sakura.decks import Deck, random_deck
from game.sakura.duel import Duel
from game.sakura.setup import new_duel

RANDOM = "random"
AUTOMA = "automa"
PLAYERS = (*BOTS, AUTOMA)


class Outcome(NamedTuple):
    winner: int | None
    """An index into the players, whichever seat they had."""
    decisions: int


def simulate(
    players: Sequence[str], decks: Sequence[Deck | None], games: int, seed: int
) -> Iterator[Outcome]:
    """Games come in twos. The second swaps the seats, and any decks that were drawn at random."""
    seeds = Rng(seed)
    drawn: list[Deck] = []
    for game in range(games):
        swap = game % 2
        if not swap:
            drawn = [random_deck(seeds), random_deck(seeds)]
        order = (swap, 1 - swap)
        seated = [decks[player] or drawn[seat] for seat, player in enumerate(order)]
        winner, decisions = play_out([players[player] for player in order], seated, seeds.seed())
        yield Outcome(None if winner is None else order[winner], decisions)


def play_out(players: Sequence[str], decks: Sequence[Deck], seed: int) -> Outcome:
    """One game. The first of the players goes first, unless it is the automa."""
    rng = Rng(seed)
    automa = players.index(AUTOMA) if AUTOMA in players else None
    state = new_duel(decks, rng.seed(), first=0, automa=automa)
    decisions = 0

    def at_random(decision: Decision) -> Move:
        nonlocal decisions
        decisions += len(decision.options) > 1
        return rng.choice(decision.options)

    if all(name in (RANDOM, AUTOMA) for name in players):  # Nobody looks ahead.
        return Outcome(Duel(state).play_out(at_random).winner, decisions)
    match = Match(Duel, state, logged=False)
    while (decision := match.decision) is not None:
        decisions += len(decision.options) > 1
        match.answer(BOTS[players[decision.seat]](match, rng))
    result = match.game.state.result
    assert result is not None
    return Outcome(result.winner, decisions)
