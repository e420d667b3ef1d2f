"""Telling what sort of file a table was read from, before it is known to be sound."""

from collections.abc import Mapping
from typing import Any

from game.engine.reading import fold


def is_gauntlet(table: Mapping[str, Any]) -> bool:
    return "boons" in table or fold(str(table.get("kind"))) == "gauntlet"


def is_campaign(table: Mapping[str, Any]) -> bool:
    return "encounter" in table or "region" in table
