"""`solve`: proves puzzles by exhaustive search, and prints a solution and figures for each."""

import sys
from argparse import Namespace

from game.engine.reading import InputError, located
from game.lessons.loading import load_level
from game.lessons.notation import written
from game.lessons.solver import report


def run(options: Namespace) -> int:
    status = 0
    for path in options.files:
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
