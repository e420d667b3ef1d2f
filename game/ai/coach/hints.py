"""A hint: the first line of the position's analysis, and why."""

import time
import zlib

import msgspec

from game.ai.coach.depths import QUICK, SEED, Outlook
from game.ai.coach.reasons import Reasons
from game.ai.coach.study import Study
from game.ai.coach.wording import Advice
from game.ai.worker import Moment

HURRIES_AFTER = 5.0
"""Seconds, on a slow machine, after which it goes with the best line so far."""
DEADLINE = 15.0


def hint(moment: Moment, seed: int = SEED) -> Advice:
    """A task for a `Thinker`."""
    hurry = time.monotonic() + HURRIES_AFTER
    return _advice(Study(moment.match(), Outlook(seed=seed), lambda: time.monotonic() > hurry))


def quick_hint(moment: Moment) -> Advice:
    """For when the worker has failed."""
    return _advice(Study(moment.match(), Outlook(QUICK)))


def sight(view: object) -> int:
    return zlib.crc32(msgspec.json.encode(msgspec.to_builtins(view, str_keys=True), order="sorted"))


def _advice(study: Study) -> Advice:
    reasons, rollout, sights = Reasons(study), study.calm_worlds[0].enter(), []
    for answer in study.told(study.best):
        if rollout.decision is not None and answer.seat == study.seat:
            sights.append(sight(rollout.match.game.view(study.seat)))
        rollout.give(answer.move)
    return Advice(reasons.steps(study.best), reasons.why(study.best), tuple(sights))
