"""The rival as a level's opponent. These are tasks for a `Thinker`."""

import time

from game.ai.rival import HURRIES_AFTER, Rival, quick_move
from game.ai.worker import Moment
from game.engine.decisions import Move
from game.engine.rng import Rng
from game.engine.scenarios import is_forced
from game.games import edition
from game.lessons.notation import OPPONENT
from game.lessons.pacing import fingerprint_of, plain_answer


def rivals_answers(name: str, moment: Moment, seed: int) -> dict[str, Move]:
    """Its answers until the learner has a choice again, by the fingerprint of each position.

    A new rival makes them all, so that it follows one plan and owes nothing to an earlier game.
    """
    match, rules = moment.match(), edition(moment.game)
    rival, rng = Rival(name), Rng(seed)
    hurry = time.monotonic() + HURRIES_AFTER
    answers: dict[str, Move] = {}
    while (decision := match.decision) is not None:
        if answers and (is_forced(rules, decision) or decision.routine):
            move = plain_answer(decision)
        elif decision.seat != OPPONENT or (answers and time.monotonic() > hurry):
            break
        else:
            move = rival(match, rng, lambda: time.monotonic() > hurry)
            answers[fingerprint_of(match.position)] = move
        match.answer(move)
    return answers


def quick_answer(name: str, moment: Moment, seed: int) -> dict[str, Move]:
    """For when the worker has failed."""
    match = moment.match()
    return {fingerprint_of(match.position): quick_move(name, match, seed)}
