"""`simulate`: plays bots against each other and counts the results."""

import json
import time
from argparse import Namespace

from tqdm import tqdm

from game.ai.simulation import AUTOMA, PLAYERS, simulate
from game.engine.reading import InputError
from game.sakura.decks import ready_deck


def run(options: Namespace) -> int:
    players = (options.a, options.b)
    for name in players:
        if name not in PLAYERS:
            raise InputError(f"unknown bot {name!r}: choose from {', '.join(PLAYERS)}")
    if players == (AUTOMA, AUTOMA):
        raise InputError(
            "the automa's rules need a player to face: choose another bot for one side"
        )
    if options.games < 1:
        raise InputError(f"--games must be at least 1, not {options.games}")
    names = (options.deck_a, options.deck_b)
    decks = [None if name is None else ready_deck(name).deck for name in names]

    games = simulate(players, decks, options.games, options.seed)
    began = time.process_time()
    outcomes = list(tqdm(games, total=options.games, unit="game", disable=None, leave=False))
    winners = [outcome.winner for outcome in outcomes]
    report = {
        "games": len(outcomes),
        "a_wins": winners.count(0),
        "b_wins": winners.count(1),
        "draws": winners.count(None),
        "decisions": sum(outcome.decisions for outcome in outcomes),
        "cpu_seconds": round(time.process_time() - began, 4),
    }
    if options.json:
        print(json.dumps(report))
    else:
        print(
            f"{report['games']} games: a ({options.a}) won {report['a_wins']}, "
            f"b ({options.b}) won {report['b_wins']}, {report['draws']} drawn\n"
            f"{report['decisions']} decisions in {report['cpu_seconds']:.2f} CPU seconds"
        )
    return 0
