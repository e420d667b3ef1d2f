"""The long look that a decision gets before it is called a mistake or a good move.

The worst of many glances is often only the unluckiest. So a decision is studied again as the
analysis board would, and what that finds must then hold in a longer search with other worlds.
"""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.ai.coach.analysis import best, contrast, credit, measure
from game.ai.coach.line_words import in_pieces
from game.ai.coach.playouts import forced_win
from game.ai.coach.proposals import moves_for_a_win
from game.ai.coach.review.findings import MISTAKE, GoodMove, Looks, Mistake, gravity
from game.ai.coach.review.glances import Glance
from game.ai.coach.study import Study
from game.ai.evaluators import chance
from game.ai.registry import profile
from game.ai.search import Effort, Line, Search
from game.engine.rng import Rng

SHOWN_BAR, _CHECK_BAR = 0.8, 0.6
"""The shares of a mistake's least loss that each search must see. Their mean must see it all."""
_STANDARD_ERRORS = 1.5
_MOST_SAMPLES = 3
_WIN_WORLDS = 3
_FINISH = 200
"""Moves tried in search of a forced win in the turn after a line has been played out."""
_AS_GOOD = 0.015


class Finding(NamedTuple):
    loss: float
    """What the decision is now thought to have cost."""
    mistake: Mistake | None = None
    was_checked: bool = True
    """False if the doubt was cleared up without the longer search."""


def look_for_mistake(seen: Glance, reached: float | None, looks: Looks) -> Finding:
    """A task for a `Thinker`.

    `reached` is the chance that the line played really led to, if no draw had a say in that. It is
    reckoned a turn further on, so a line that reached the position's chance is given the doubt.
    """
    choice, moment, move = seen.choice, seen.choice.moment, seen.choice.line[0].move
    better = best(moment, looks.shown)
    way_on = (measure if seen.is_whole else credit)(moment, choice.line, looks.shown)
    loss, grave = max(0.0, better.chance - way_on.chance), gravity(better.chance, way_on.chance)
    is_same = better.line[0].move == move and not seen.is_whole
    if is_same or way_on.wins or not (better.wins or grave >= SHOWN_BAR):
        return Finding(loss, was_checked=False)
    if not better.wins and reached is not None and reached >= better.chance:
        return Finding(0.0, was_checked=False)
    check = Study(moment.match(), looks.check)
    if better.wins and _keeps_a_win(check, choice.line):
        return Finding(0.0)
    is_missed_win = better.wins and check.wins(better.line) and not check.wins(way_on.line)
    if not is_missed_win:
        kept = way_on.line if seen.is_whole else _best_way_on(check, [way_on.line, choice.line])
        before, after, agrees = _checked(check, better.line, kept, max(_CHECK_BAR, 2 - grave))
        if not agrees:
            return Finding(min(loss, max(0.0, before - after)))
    match, asked, wording = check.match, check.decision, profile(moment.game).wording
    option = contrast(moment, better.line, way_on.line, looks.shown)
    step = wording.step(match.game, asked, move)
    if seen.is_whole:
        told = contrast(moment, choice.line, better.line, looks.shown).moves
        step = step._replace(says=tuple(in_pieces(told, asked.seat)))
    view = match.game.view(asked.seat)
    topic = wording.topic(view, step, option.advice.steps[0], option.why.topic)
    mistake = Mistake(
        choice=choice,
        played=step,
        better=option,
        before=better.chance,
        after=way_on.chance,
        topic="lethal" if is_missed_win else topic,
        is_missed_win=is_missed_win,
        question=None if check.is_free else asked.prompt,
    )
    return Finding(loss, mistake)


def look_for_good_move(seen: Glance, looks: Looks) -> GoodMove | None:
    """A task for a `Thinker`. With no rival, the line should be a forced win that was taken."""
    choice, moment = seen.choice, seen.choice.moment
    played = measure(moment, choice.line, looks.shown)
    if not seen.rival:
        option = contrast(moment, choice.line, (), looks.shown)
        return GoodMove(choice, option, played.chance, None) if played.wins else None
    rival = measure(moment, seen.rival, looks.shown)
    if played.chance - rival.chance < MISTAKE:
        return None
    if (most := best(moment, looks.shown).chance) - played.chance > _AS_GOOD:
        return None
    option = contrast(moment, choice.line, seen.rival, looks.shown)
    return GoodMove(choice, option, max(most, played.chance), rival.chance)


def _keeps_a_win(check: Study, played: Line) -> bool:
    """Then it was a later move that let the win go."""
    moves = [each.move for each in played]
    starts = (check.world(at).enter().give(moves[0]) for at in range(_WIN_WORLDS))
    most = moves_for_a_win(check.match, check.depth)
    return all(forced_win(start, most, moves) for start in starts)


def _best_way_on(check: Study, known: Sequence[Line]) -> Line:
    """The longer search may find more in the move played than the first did."""
    lines = list(known)
    if check.is_free:
        effort = Effort(check.depth.width, 1, 1, 0)
        search = Search(check.match, check.judge, effort, Rng(check.outlook.seed))
        lines += [check.own(line) for line in search.lines(known[0][0].move)]
    return max(dict.fromkeys(lines), key=check.chance)


def _checked(check: Study, better: Line, played: Line, bar: float) -> tuple[float, float, bool]:
    """Both chances, and whether the gap is clearly there.

    Near the end of a game each world is won or lost outright, and a wide gap takes more to show.
    """
    ahead, behind = list[float](), list[float]()
    for sample in range(_MOST_SAMPLES):
        outlook = check.outlook._replace(seed=check.outlook.seed + sample)
        study = Study(check.match, outlook) if sample else check
        ahead += _chances(study, better)
        behind += _chances(study, played)
        before, after = fmean(ahead), fmean(behind)
        is_wide = gravity(before, after) >= bar
        if not is_wide or _is_clear(ahead, behind):
            return before, after, is_wide
    return before, after, False


def _chances(check: Study, line: Line) -> list[float]:
    """By world. A win that is forced in the turn after is seen, which the evaluation may not."""
    chances = []
    for playout in check.playouts(line):
        is_on = playout.end.match.game.state.result is None
        won = forced_win(playout.end.prolonged(), _FINISH) if is_on else None
        chances.append(playout.chance if won is None else chance(won.value(check.seat)))
    return chances


def _is_clear(ahead: Sequence[float], behind: Sequence[float]) -> bool:
    """Whether the gap is more than the luck of the worlds that were dealt."""
    gaps = [one - other for one, other in zip(ahead, behind, strict=True)]
    return fmean(gaps) > _STANDARD_ERRORS * stdev(gaps) / sqrt(len(gaps))
