"""A level's solution, played out: what to do at each point on the way."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.ai.rival import LEVELS
from game.engine.decisions import Move
from game.engine.words import Phrase, Translated
from game.glossary import without_markup
from game.lessons.level import Level, Remark
from game.lessons.level_runner import Action, LevelRunner, Spot, Status


class Walkthrough(NamedTuple):
    actions: dict[Spot, Action]
    """In order, with every Next and every default that the solution leaves unwritten."""
    fault: str | None
    """Why the solution does not finish the level."""
    replies: dict[str, Move]
    """The level's `replies` that were played, each by the fingerprint of its position."""
    hints: dict[Spot, Translated]


_PLAYED: WeakKeyDictionary[Level, Walkthrough] = WeakKeyDictionary()


def walkthrough(level: Level) -> Walkthrough:
    if level not in _PLAYED:
        _PLAYED[level] = _play(level)
    return _PLAYED[level]


def _play(level: Level) -> Walkthrough:
    """The rival is never asked: its play changes between releases, and a solution must not."""
    course = LevelRunner(level, logged=False, dictated=bool(level.replies) or level.bot in LEVELS)
    walk = Walkthrough({}, None, {}, {})
    return walk._replace(fault=_follow(course, walk))


def _follow(course: LevelRunner, walk: Walkthrough) -> str | None:
    """Fill in a walkthrough, and say what stops it."""
    level, given, replied = course.level, 0, 0
    while course.cursor.status in (Status.READING, Status.PLAYING):
        action = None
        if course.cursor.awaits_reply:
            if replied == len(level.replies) or not course.accepts(level.replies[replied]):
                return _no_reply(course, given, replied)
            walk.replies[course.match.fingerprint] = level.replies[replied]
            course.take(level.replies[replied])
            replied += 1
            continue
        if course.cursor.status is Status.PLAYING:
            assert course.match.decision is not None
            default = course.match.decision.default
            if given < len(level.solution) and course.accepts(level.solution[given]):
                action = level.solution[given]
                if given < len(level.solution_hints):
                    walk.hints[course.spot] = level.solution_hints[given]
                given += 1
            elif default is not None and course.accepts(default):
                action = default
            else:
                return _impasse(course, given)
        walk.actions[course.spot] = action
        course.take(action)
    if verdict := course.cursor.verdict:
        return f"{_where(course)} goes wrong after {given} of its moves ({_quoted(level, verdict)})"
    if given < len(level.solution):
        return f"move {given + 1} is left over when the level is won"
    if replied < len(level.replies):
        return f"reply {replied + 1} of opponent.replies is left over when the level is won"
    return None


def _no_reply(course: LevelRunner, given: int, replied: int) -> str:
    level, decision = course.level, course.match.decision
    assert decision is not None
    legal = "; ".join(f"b {level.edition.move_in_words(move)}" for move in decision.options[:12])
    return (
        f"after {given} of its moves, needs reply {replied + 1} of opponent.replies "
        f"to be one of: {legal}"
    )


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
