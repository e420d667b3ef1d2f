"""What the coach makes of a position. Hints, reviews and the board all take their numbers here.

Each function is a task for a `Thinker`, and its answer depends only on what the seat knows and on
the `Outlook`.
"""

from collections import OrderedDict
from itertools import islice
from statistics import fmean
from typing import NamedTuple

import msgspec

from game.ai.coach.depths import DEPTHS, USUAL, Outlook
from game.ai.coach.lookalikes import lookalikes
from game.ai.coach.playouts import played_on
from game.ai.coach.reasons import Reasons
from game.ai.coach.study import Study
from game.ai.coach.wording import Advice, Told, Why
from game.ai.evaluators import chance
from game.ai.registry import trained_judge
from game.ai.search import Line
from game.ai.worker import Moment
from game.ai.worlds import World
from game.engine.rng import Rng

_KEPT = 4
_STUDIES: OrderedDict[tuple[bytes, Outlook], Study] = OrderedDict()


class Option(NamedTuple):
    """One way to play a decision."""

    line: Line
    """The seat's own plan, to hand back to `credit` or `contrast`. It is not for showing."""
    moves: tuple[Told, ...]
    """With the replies that it expects, to the end of the turn or the first unknown card."""
    chance: float
    why: Why
    wins: bool
    """Its first move forces a win this turn, in each of many worlds."""
    advice: Advice
    """The seat's own steps and the reason, for a guide on the table."""


class Analysis(NamedTuple):
    seat: int
    chance: float
    options: tuple[Option, ...]
    """The best first, whose chance is the position's."""


class Credit(NamedTuple):
    line: Line
    chance: float
    wins: bool


def analyse(moment: Moment, outlook: Outlook = USUAL, lines: int = 3) -> Analysis:
    """The best ways to play the open decision, for its seat. There must be one open."""
    study = _study(moment, outlook)
    reasons, options, most = Reasons(study), [], 1.0
    for line in study.top(lines):
        most = min(most, study.chance(line))
        options.append(_option(study, reasons, line)._replace(chance=most))
    return Analysis(study.seat, options[0].chance, tuple(options))


def position_chance(moment: Moment, seat: int, outlook: Outlook = USUAL) -> float:
    """For either seat, from what that seat knows. The game may be over."""
    match, judge = moment.match(), trained_judge(moment.game)
    if (decision := match.decision) is None:
        return round(chance(judge.evaluator.value(match.game, seat)), 1)
    if decision.seat == seat or outlook.sees_all:
        found = best(moment, outlook).chance
        return found if decision.seat == seat else 1 - found
    depth, chances = DEPTHS[outlook.depth], []
    for alike in islice(lookalikes(moment, seat, Rng(outlook.seed)), depth.worlds):
        start = World(alike, alike.game.state.copy(), judge, seat, True, False).enter()
        chances.append(played_on(start, seat, depth, planned=depth.turns > 1).chance)
    return fmean(chances or [chance(judge.evaluator.value(match.game, seat))])


def best(moment: Moment, outlook: Outlook = USUAL) -> Credit:
    """The first line of `analyse`, without the cost of putting it into words."""
    study = _study(moment, outlook)
    return Credit(study.best, study.chance(study.best), study.wins(study.best))


def credit(moment: Moment, played: Line, outlook: Outlook = USUAL) -> Credit:
    """The best way on from the first move of `played`, of which the rest is one candidate.

    It can come out above the position's chance, when the player saw more than the search.
    """
    study = _study(moment, outlook)
    line = study.way_on(played)
    return Credit(line, study.chance(line), study.wins(line))


def measure(moment: Moment, line: Line, outlook: Outlook = USUAL) -> Credit:
    """The chance of just this line, with no search for a better one."""
    study = _study(moment, outlook)
    return Credit(study.own(line), study.chance(line), study.wins(line))


def contrast(moment: Moment, line: Line, other: Line = (), outlook: Outlook = USUAL) -> Option:
    """A line in words, with why it is better than `other`, or than the natural alternatives."""
    study = _study(moment, outlook)
    return _option(study, Reasons(study), line, other)


def _option(study: Study, reasons: Reasons, line: Line, other: Line = ()) -> Option:
    why = reasons.why(line, other)
    advice = Advice(reasons.steps(line), why)
    return Option(
        study.own(line), reasons.told(line), study.chance(line), why, study.wins(line), advice
    )


def _study(moment: Moment, outlook: Outlook) -> Study:
    """The last few are kept, since several questions are often asked of one position."""
    key = msgspec.json.encode(moment), outlook
    if key not in _STUDIES:
        _STUDIES[key] = Study(moment.match(), outlook)
        if len(_STUDIES) > _KEPT:
            _STUDIES.popitem(last=False)
    return _STUDIES[key]
