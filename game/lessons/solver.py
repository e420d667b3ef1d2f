"""A puzzle's proof and figures."""

from typing import NamedTuple

from game.engine.decisions import Move
from game.engine.faults import TerminalError
from game.lessons.level import Level
from game.lessons.level_runner import LevelRunner, Status
from game.lessons.notation import LEARNER


class Report(NamedTuple):
    solvable: bool
    chance: float
    """That uniformly random moves solve it."""
    decisions: int
    """The fewest choices among two or more moves that solve it; 0 if none do."""
    positions: int
    line: tuple[tuple[int, Move], ...]
    """Both seats' choices in a shortest solution against the best defence."""


def report(level: Level) -> Report:
    if level.kind != "puzzle":
        raise TerminalError('kind: only a "puzzle" can be solved')
    course = LevelRunner(level, logged=False)
    while course.cursor.status is Status.READING:
        course.take(None)
    search, match = course.search, course.match
    assert search is not None
    if not search.wins(match):
        return Report(False, 0.0, 0, search.positions, ())
    chance, decisions = search.chance(match), int(search.length(match))
    chosen = set()
    while course.cursor.status is Status.PLAYING:
        chosen.add(len(match.history))
        course.take(search.best_move(match))
    line = tuple(
        (answer.seat, answer.move)
        for at, answer in enumerate(match.history)
        if at in chosen or answer.seat != LEARNER
    )
    return Report(True, chance, decisions, search.positions, line)
