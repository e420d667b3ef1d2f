"""A shipped table that is written in several files, so that each author has a file of their own."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from game.engine.faults import TerminalError
from game.engine.reading import located, read_toml

T = TypeVar("T")


def read_split(path: Path, entries: Callable[[dict[str, Any]], Mapping[str, T]]) -> dict[str, T]:
    """The entries of NAME.toml, then those of each file in the folder NAME, in order of name."""
    found: dict[str, T] = {}
    homes: dict[str, Path] = {}
    for part in (path, *sorted(path.with_suffix("").glob("*.toml"))):
        table = read_toml(part)
        with located(part):
            for key, entry in entries(table).items():
                if key in found:
                    raise TerminalError(f"{key} is already in {homes[key].name}")
                found[key], homes[key] = entry, part
    return found
