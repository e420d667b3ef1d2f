"""The texts that a training puzzle leaves out of its file, since its theme gives them."""

from collections.abc import Mapping
from typing import Any

import msgspec

from game.engine.reading import convert, located
from game.engine.sentences import sentence_for
from game.engine.words import Translated
from game.lessons.mined.listing import Tags, Theme


def with_texts(table: Mapping[str, Any]) -> Mapping[str, Any]:
    """A level's table, with whichever of them it lacks if it has `training`."""
    if "training" not in table:
        return table
    with located("training"):
        theme = convert(table["training"], Tags).theme
    keys = {
        "title": f"mined.theme.{theme}",
        "summary": f"mined.summary.{theme}",
        "task": f"mined.task.{'win' if is_attack(theme) else 'survive'}",
        "hint": f"mined.hint.{theme}",
    }
    return {name: _in_every_language(key) for name, key in keys.items()} | dict(table)


def is_attack(theme: Theme) -> bool:
    """Whether the turn is the solver's own, and is to be won."""
    return theme in ("win", "rebuild")


def _in_every_language(key: str) -> Any:
    return msgspec.to_builtins(Translated.build(lambda each: sentence_for(each, key, {})))
