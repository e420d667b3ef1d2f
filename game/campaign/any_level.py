"""A level file of either sort: on a table, or staged on the screens before a duel."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.campaign.level import Level
from game.campaign.loading import read_level
from game.campaign.staged.level import StagedLevel
from game.campaign.staged.loading import read_staged_level
from game.engine.reading import located, read_authored

AnyLevel = Level | StagedLevel


def load_any_level(path: Path) -> AnyLevel:
    table = read_authored(path)
    with located(path):
        return read_any_level(table)


def read_any_level(table: Mapping[str, Any]) -> AnyLevel:
    return read_staged_level(table) if "stage" in table else read_level(table)
