"""Finds the moves that win a whole Gauntlet, for test_gauntlet.py.

A run is decided by its seed and the player's moves, so the list holds until a rule, a card or
the gauntlet's file changes. Then run `python -m tests.client.gauntlet_wins`.
"""

import json
from itertools import count
from pathlib import Path

from game.ai.bots import greedy_bot
from game.campaigns.gauntlet.reading import shipped_gauntlet
from game.campaigns.gauntlet.runs import Choices, Phase, Run
from game.client.play.session import Session
from game.engine.match import Match
from game.engine.rng import Rng
from game.sakura import advice
from game.sakura.rules.board import LIFE
from game.sakura.rules.duel import Duel

FILE = Path(__file__).with_suffix(".json")
DECK = "yurina-saine"
TRIES = 40


def play(run, rng):
    """A duel as the table would put it: the answers that need a person, and how it ended."""
    match, moves = Match(Duel, run.deal(), logged=False), []
    session = Session(match, [0], ())
    while match.decision is not None:
        if not session.advance():
            move = greedy_bot(match, rng)
            if move.verb == "full" and move != advice.all_out_play(match, move.cards[0]):
                move = advice.usual_play(match, move.cards[0])
            moves.append(str(move))
            match.answer(move)
    state = match.game.state
    return moves, run.after(state.result, state.tokens[LIFE[0]], state.turn)


def win(run):
    decks = [ready.deck for ready in run.decks_on_offer if ready.id == DECK]
    if not decks:
        return None
    run, duels = run.with_deck(decks[0]), []
    while not run.cleared:
        if run.phase is Phase.BOON:
            run = run.with_boon(run.boons_on_offer[0])
        tries = (play(run, Rng(number)) for number in range(TRIES))
        if (won := next((each for each in tries if each[1].wins > run.wins), None)) is None:
            return None
        moves, run = won
        duels.append({"moves": moves, "life": run.duels[-1].life, "turns": run.duels[-1].turns})
    return {"seed": run.seed, "deck": DECK, "boons": run.choices.boons, "duels": duels}


if __name__ == "__main__":
    runs = (Run(shipped_gauntlet(), Choices("gauntlet", f"WALK{n}")) for n in count())
    FILE.write_text(json.dumps(next(filter(None, map(win, runs))), indent=1) + "\n", "utf-8")
