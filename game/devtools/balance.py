"""Play Spirit's starter decks against each other: `python -m game.devtools.balance`."""

import argparse
from collections import Counter
from itertools import combinations
from typing import NamedTuple

from game.ai.pools import usable_cores
from game.ai.simulation import simulate
from game.engine.rng import Rng
from game.spirit.decks import starter_decks


class Balance(NamedTuple):
    wins: Counter[tuple[str, str]]
    """By the winning deck and the losing one."""
    first_player_wins: int

    def share(self, deck: str, against: str | None = None) -> float:
        won = sum(n for (a, b), n in self.wins.items() if a == deck and against in (None, b))
        lost = sum(n for (a, b), n in self.wins.items() if b == deck and against in (None, a))
        return won / (won + lost)


def measure(games: int, seed: int, workers: int = 1) -> Balance:
    """Greedy plays both sides. The games are shared out in twos among all pairs of decks."""
    seeds, pairs = Rng(seed), list(combinations(starter_decks().values(), 2))
    wins: Counter[tuple[str, str]] = Counter()
    first_player_wins = 0
    for at, pair in enumerate(pairs):
        count = 2 * len(range(at, games // 2, len(pairs)))
        decks = [starter.deck for starter in pair]
        for winner, _, first in simulate(
            ("greedy", "greedy"), decks, count, seeds.seed(), game="spirit", workers=workers
        ):
            assert winner is not None
            wins[pair[winner].id, pair[1 - winner].id] += 1
            first_player_wins += winner == first
    return Balance(wins, first_player_wins)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure Play Spirit's starter decks.")
    parser.add_argument("--games", type=int, default=1000, metavar="N")
    parser.add_argument("--seed", type=int, default=0, metavar="S")
    parser.add_argument("--workers", type=int, default=usable_cores(), metavar="N")
    options = parser.parse_args()
    decks = starter_decks()
    if options.games < (least := len(decks) * (len(decks) - 1)):
        parser.error(f"--games must be at least {least}: two for each pair of decks")
    balance = measure(options.games, options.seed, options.workers)
    for deck in decks:
        each = (f"{other} {balance.share(deck, other):.0%}" for other in decks if other != deck)
        print(f"{deck}: {balance.share(deck):.1%} (against {', '.join(each)})")
    games = balance.wins.total()
    print(f"first player: {balance.first_player_wins / games:.1%} of {games} games")


if __name__ == "__main__":
    main()
