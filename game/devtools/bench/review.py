"""The CPU time of a whole review."""

import time
from functools import cache

from game.ai.bots import greedy_bot
from game.ai.coach.review.findings import Looks
from game.ai.coach.review.reviewing import reviewed
from game.ai.registry import trained_judge
from game.engine.dealer import Conditions
from game.engine.match import Match
from game.engine.retracing import PlayedGame
from game.engine.rng import Rng
from game.games import edition

TURNS = 20
_DECKS = ("yurina-saine", "yurina-himika")


def measure() -> dict[str, object]:
    played = last_turns(greedy_duel(), TURNS)
    trained_judge(played.game)  # Loading is no part of a review.
    began = time.process_time()
    review = reviewed(played, 0, Looks.of())
    seconds = time.process_time() - began
    return {"review_turns": len(review.chances), "review_cpu_s": round(seconds, 1)}


def last_turns(played: PlayedGame, count: int) -> PlayedGame:
    """The end of a game is the dearest part, for its forced wins."""
    first = list(played.turn_starts().values())[-count:][0]
    return played._replace(trail={n: state for n, state in played.trail.items() if n >= first})


@cache
def greedy_duel() -> PlayedGame:
    """`greedy` never changes, and makes mistakes enough to give the review its full work."""
    game, rng = edition("sakura"), Rng(0)
    decks = [game.dealer.named_deck(name) for name in _DECKS]
    match = Match(game.rules, game.dealer.lay_out(decks, 0, Conditions(first=0)))
    while match.decision is not None:
        match.answer(greedy_bot(match, rng))
    return PlayedGame.of(match)
