"""`greedy` plays as it was released, since levels store solutions that were played against it.

The first release wrote greedy_games.jsonl, and it is never made again. Its decks have every
goddess and form of that release. Each deal was played by two `greedy` bots, and also at random,
which reaches mechanisms that `greedy` leaves alone. A game is kept as the number of its answers,
a digest of them, and the sum of the sizes of the evaluation at each.
"""

import hashlib
import json
from pathlib import Path

import pytest

from game.ai.bots import BOTS
from game.ai.registry import profile
from game.engine.match import Match
from game.engine.rng import Rng
from game.games import edition
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import Deck
from game.sakura.setup import new_duel
from game.sakura.twists.giving import give_twists
from game.sakura.twists.library import find_twists
from game.spirit.decks import deck_of
from game.spirit.setup import new_spirit_game

LINES = Path(__file__).with_name("greedy_games.jsonl").read_text("utf-8").splitlines()
DEALS = {f"{deal['game']}-{deal['seed']}": deal for deal in map(json.loads, LINES)}
GAMES = [
    pytest.param(name, bot, marks=[pytest.mark.slow] * (bot == "greedy" and deal["seed"] % 4 > 0))
    for name, deal in DEALS.items()
    for bot in ("greedy", "random")
]


def dealt(deal):
    if deal["game"] == "spirit":
        decks = [deck_of(deck["cards"]) for deck in deal["decks"]]
        return new_spirit_game(decks, deal["seed"], first=0)
    known = catalogue()
    decks = [
        Deck(tuple(map(known.goddess, deck["goddesses"])), tuple(map(known.find, deck["cards"])))
        for deck in deal["decks"]
    ]
    state = new_duel(decks, deal["seed"], first=0, automa=deal.get("automa"))
    give_twists(state, 0, find_twists(deal.get("twists", ())))
    return state


@pytest.mark.parametrize(("name", "bot"), GAMES)
def test_greedy_values_and_plays_a_game_as_the_release_did(name, bot):
    deal = DEALS[name]
    match = Match(edition(deal["game"]).rules, dealt(deal), logged=False)
    evaluator = profile(deal["game"]).greedy.evaluator
    rng, moves, values = Rng(deal["seed"]), [], 0.0
    while (decision := match.decision) is not None:
        values += abs(evaluator.value(match.game, decision.seat))
        moves.append(BOTS[bot](match, rng))
        match.answer(moves[-1])
    digest = hashlib.sha256("\n".join(map(str, moves)).encode()).hexdigest()[:16]
    played = {"answers": len(moves), "digest": digest, "values": pytest.approx(values, abs=1e-6)}
    assert played == deal[bot]
