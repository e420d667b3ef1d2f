"""From the signs of single turns to the habits of a game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean

from game.ai.coach.depths import DEPTHS
from game.ai.coach.playouts import played_on
from game.ai.coach.review.choices import Turn
from game.ai.coach.review.findings import Habit, Looks, odds_lost
from game.ai.coach.review.glances import HABIT_COST, Hunch
from game.ai.coach.review.signs import NEVER_ATTACKING, Chronicle
from game.ai.coach.study import Study
from game.ai.search import Line
from game.engine.words import Phrase

_WORLDS = 4
_IDLE_TURNS = 5
"""A seat that had so many turns, made no attack and did not win, is told so."""


def worth_checking(hunches: Iterable[Hunch], chronicle: Chronicle) -> list[Hunch]:
    """One for each habit and turn, of the habits that show often enough. The costliest first."""
    found: dict[tuple[str, int], Hunch] = {}
    for hunch in sorted(hunches, key=lambda each: -each.cost):
        found.setdefault((hunch.habit, hunch.choice.turn), hunch)
    counts = Counter(habit for habit, _ in found)
    return [each for each in found.values() if counts[each.habit] >= chronicle.habits[each.habit]]


def bears_out(hunch: Hunch, looks: Looks) -> bool:
    """A task for a `Thinker`: whether the better line is still so in other worlds, a turn on."""
    study, depth = Study(hunch.choice.moment.match(), looks.check), DEPTHS[looks.shown.depth]

    def chance(line: Line) -> float:
        starts = (study.world(at).enter().following(line) for at in range(_WORLDS))
        return fmean(played_on(start, study.seat, depth).chance for start in starts)

    return odds_lost(chance(hunch.better), chance(hunch.kept)) >= HABIT_COST


def habits_of(
    upheld: Sequence[Hunch], turns: Sequence[Turn], chronicle: Chronicle
) -> tuple[Habit, ...]:
    """The most frequent first."""
    found = []
    for habit, least in chronicle.habits.items():
        own = sorted((each for each in upheld if each.habit == habit), key=lambda h: h.choice.at)
        if len(own) >= least:
            found.append(_habit(habit, [each.choice.turn for each in own], own[0]))
    attacked = any(chronicle.deeds(turn.events, turn.seat).attacked for turn in turns)
    idle = [turn.number for turn in turns if turn.is_own]
    if not attacked and len(idle) >= _IDLE_TURNS and not turns[-1].is_won:
        found.append(_habit(NEVER_ATTACKING, idle))
    return tuple(sorted(found, key=lambda each: -len(each.turns)))


def _habit(habit: str, turns: Sequence[int], first: Hunch | None = None) -> Habit:
    values = dict(first.values) if first else {}
    return Habit(habit, tuple(turns), Phrase(f"review.habit.{habit}.why", values))
