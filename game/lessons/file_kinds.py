"""Tells which kind of authored file a table was read from, before it is known to be sound."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any

from game.engine.reading import fold

_LEVEL_KEYS = ("title", "step", "start", "goal", "solution")


class FileKind(Enum):
    GAUNTLET = auto()
    CAMPAIGN = auto()
    LEVEL = auto()
    CHAPTERS = auto()
    CASES = auto()


def kind_of(table: Mapping[str, Any]) -> FileKind | None:
    """Gauntlets and campaigns are told first, since they have a title as a level does."""
    if "boons" in table or fold(str(table.get("kind"))) == "gauntlet":
        return FileKind.GAUNTLET
    if "encounter" in table or "region" in table:
        return FileKind.CAMPAIGN
    if "case" not in table and not table.keys().isdisjoint(_LEVEL_KEYS):
        return FileKind.LEVEL
    if "chapter" in table:
        return FileKind.CHAPTERS
    return FileKind.CASES if "case" in table else None
