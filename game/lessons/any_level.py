"""A level file of either sort: on a table, or staged on the screens before a duel."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.engine.reading import located, read_authored
from game.lessons.level import Level
from game.lessons.loading import read_level
from game.lessons.staged.level import StagedLevel
from game.lessons.staged.loading import read_staged_level

AnyLevel = Level | StagedLevel


def load_any_level(path: Path) -> AnyLevel:
    table = read_authored(path)
    with located(path):
        return read_any_level(table)


def read_any_level(table: Mapping[str, Any]) -> AnyLevel:
    return read_staged_level(table) if "stage" in table else read_level(table)
