"""The CPU time of a hint."""

import time
from statistics import fmean

from game.ai.coach.hints import hint
from game.ai.registry import trained_judge
from game.ai.worker import Moment
from game.devtools.bench.review import greedy_duel

_HINTS = 16


def measure() -> dict[str, object]:
    played, seconds = greedy_duel(), []
    choices = [each for each in played.history if each.choices > 1 and not each.routine]
    trained_judge(played.game)  # Loading is no part of a hint.
    for at in range(_HINTS):
        moment = Moment.of(played.game, choices[at * len(choices) // _HINTS].position)
        began = time.process_time()
        hint(moment)
        seconds.append(time.process_time() - began)
    return {"hint_cpu_s": round(fmean(seconds), 2), "longest_hint_cpu_s": round(max(seconds), 2)}
