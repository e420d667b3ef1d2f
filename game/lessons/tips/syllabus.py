"""Which lesson teaches each topic, and so what a player has been shown by a lesson or a tip."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import tomli

from game.engine.paths import toml_files
from game.lessons.library import CHAPTERS_FILE, read_headings
from game.lessons.tips.topic import CONTROL
from game.resources import LEVELS

_ALSO_TAUGHT = {
    "automa-queue": ("automa.attacked", "automa.rebuild", "automa.fallback"),
    "automa-movement": ("automa.free_step", "automa.closing_retreat"),
    "automa-damage": ("automa.damage",),
    "automa-ladder": ("automa.cost_zero", "automa.resurgence"),
    "flare-and-specials": ("used",),
}
"""By lesson, what it explains besides the terms in its `teaches`."""
_FURTHER_READING = {
    "automa.full_power": "full_power",
    "automa.terminal": "terminal",
    "automa.all_out": "all_out",
}
"""No lesson tells of these exceptions, so each leads to the lesson of the rule that it breaks."""


class Listing(NamedTuple):
    id: str
    path: Path
    teaches: tuple[str, ...]


@cache
def syllabus(game: str) -> tuple[Listing, ...]:
    """The tutorial's lessons in order. None is set up, which would hold up a duel's opening."""
    folder = LEVELS / "tutorial"
    chapters = (each.id for each in read_headings(folder / CHAPTERS_FILE) if each.game == game)
    return tuple(_listing(path) for name in chapters for path in toml_files(folder / name))


def _listing(path: Path) -> Listing:
    table = tomli.loads(path.read_text("utf-8"))
    name = table.get("id", path.stem)
    return Listing(name, path, (*table.get("teaches", ()), *_ALSO_TAUGHT.get(name, ())))


def lesson_for(game: str, topic: str) -> Listing | None:
    """The first that teaches it. A whole duel is the last resort, with another duel waiting."""
    wanted = _FURTHER_READING.get(topic, topic)
    teaching = (each for each in syllabus(game) if wanted in each.teaches)
    return min(teaching, key=lambda each: each.id.endswith("-duel"), default=None)


def stored_name(game: str, topic: str) -> str:
    """As in a profile's `tips_seen`. The two games have some terms of one name."""
    return topic if topic.startswith(CONTROL) else f"{game}.{topic}"


def shown_terms(game: str, stars: Mapping[str, int], tips_seen: Iterable[str]) -> set[str]:
    """The topics of the lessons that have been won, and of the tips that have been on show."""
    taught = {topic for each in syllabus(game) if stars.get(each.id) for topic in each.teaches}
    prefix = f"{game}."
    told = (name for name in tips_seen if name.startswith((prefix, CONTROL)))
    return taught | {name.removeprefix(prefix) for name in told}
