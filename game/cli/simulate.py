"""`simulate`: plays bots against each other and counts the results."""

import json
import time
from argparse import Namespace

from tqdm import tqdm

from game.ai.pools import usable_cores
from game.ai.simulation import check_players, simulate
from game.engine.faults import TerminalError
from game.games import edition


def run(options: Namespace) -> int:
    players = (options.a, options.b)
    dealer = edition(options.game).dealer
    check_players(players, options.game)
    if options.games < 1:
        raise TerminalError(f"--games must be at least 1, not {options.games}")
    names = (options.deck_a, options.deck_b)
    decks = [None if name is None else dealer.named_deck(name) for name in names]

    worker_seconds: dict[int, float] = {}
    games = simulate(
        players,
        decks,
        options.games,
        options.seed,
        game=options.game,
        workers=usable_cores(),
        charge=worker_seconds.__setitem__,
    )
    began = time.process_time()
    outcomes = list(tqdm(games, total=options.games, unit="game", disable=None, leave=False))
    winners = [outcome.winner for outcome in outcomes]
    report = {
        "games": len(outcomes),
        "a_wins": winners.count(0),
        "b_wins": winners.count(1),
        "draws": winners.count(None),
        "first_player_wins": sum(outcome.winner == outcome.first for outcome in outcomes),
        "decisions": sum(outcome.decisions for outcome in outcomes),
        "cpu_seconds": round(time.process_time() - began + sum(worker_seconds.values()), 4),
    }
    if options.json:
        print(json.dumps(report))
    else:
        print(
            f"{report['games']} games: a ({options.a}) won {report['a_wins']}, "
            f"b ({options.b}) won {report['b_wins']}, {report['draws']} drawn\n"
            f"the first player won {report['first_player_wins']}\n"
            f"{report['decisions']} decisions in {report['cpu_seconds']:.2f} CPU seconds"
        )
    return 0
