"""A level's solution, played out: what to do at each point on the way."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.engine.words import Phrase
from game.glossary import without_markup
from game.lessons.level import Level, Remark
from game.lessons.level_runner import Action, LevelRunner, Spot, Status


class Walkthrough(NamedTuple):
    actions: dict[Spot, Action]
    """In order, with every Next and every default that the solution leaves unwritten."""
    fault: str | None
    """Why the solution does not finish the level."""


_PLAYED: WeakKeyDictionary[Level, Walkthrough] = WeakKeyDictionary()


def walkthrough(level: Level) -> Walkthrough:
    if level not in _PLAYED:
        _PLAYED[level] = _play(level)
    return _PLAYED[level]


def _play(level: Level) -> Walkthrough:
    course = LevelRunner(level, logged=False)
    actions: dict[Spot, Action] = {}
    given = 0
    while course.cursor.status in (Status.READING, Status.PLAYING):
        action = None
        if course.cursor.status is Status.PLAYING:
            assert course.match.decision is not None
            default = course.match.decision.default
            if given < len(level.solution) and course.accepts(level.solution[given]):
                action = level.solution[given]
                given += 1
            elif default is not None and course.accepts(default):
                action = default
            else:
                return Walkthrough(actions, _impasse(course, given))
        actions[course.spot] = action
        course.take(action)
    if verdict := course.cursor.verdict:
        fault = (
            f"{_where(course)} goes wrong after {given} of its moves ({_quoted(level, verdict)})"
        )
        return Walkthrough(actions, fault)
    if given < len(level.solution):
        return Walkthrough(actions, f"move {given + 1} is left over when the level is won")
    return Walkthrough(actions, None)


def _impasse(course: LevelRunner, given: int) -> str:
    level, decision = course.level, course.match.decision
    assert decision is not None
    allowed = [f"a {level.edition.move_in_words(m)}" for m in decision.options if course.accepts(m)]
    state = f"{_where(course)} waits for one of: {'; '.join(allowed[:12])}"
    if given == len(level.solution):
        return f"has run out while {state}"
    move = level.solution[given]
    objection = course.objection(move)
    assert objection is not None
    text = f"a {level.edition.move_in_words(move)}"
    return f"move {given + 1}, {text!r}, is refused ({_quoted(level, objection)}); {state}"


def _where(course: LevelRunner) -> str:
    return "the play for the goal" if course.step.closing else f"step {course.cursor.index + 1}"


def _quoted(level: Level, remark: Remark) -> str:
    if isinstance(remark.words, Phrase):
        return level.edition.in_words(remark.words)
    return without_markup(remark.words["en"], level.game, "en")
