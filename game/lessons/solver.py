"""A puzzle's proof and figures. `python -m game.lessons.solver FILE...` prints them."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.engine.decisions import Move
from game.engine.faults import TerminalError
from game.engine.reading import InputError, located
from game.lessons.level import Level
from game.lessons.level_runner import LevelRunner, Status
from game.lessons.loading import load_level
from game.lessons.notation import LEARNER, written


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


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Solve puzzles by exhaustive search.")
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    status = 0
    for path in parser.parse_args(arguments).files:
        try:
            level = load_level(path)
            with located(path):
                found = report(level)
        except InputError as error:
            print(error, file=sys.stderr)
            status = 2
            continue
        if not found.solvable:
            print(f"{path}: cannot be solved against the best defence")
            status = max(status, 1)
            continue
        print(
            f"{path}: solvable in {found.decisions} decisions; random play solves"
            f" {found.chance:.2%} (1 in {1 / found.chance:,.0f}); {found.positions} positions"
        )
        line = [written(level.edition, seat, move) for seat, move in found.line]
        print(f"  line: {'; '.join(line)}")
        own = ", ".join(f'"{text}"' for text in line if text.startswith("a "))
        print(f"  solution = [{own}]")
    return status


if __name__ == "__main__":
    sys.exit(main())
