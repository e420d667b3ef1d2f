"""The shipped training puzzles and their tags. Listing them lays out no position."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, get_args

import msgspec

from game.engine.paths import toml_files
from game.engine.reading import convert, located, read_toml
from game.resources import LEVELS

FOLDER = LEVELS / "training"

Theme = Literal["win", "survive", "damage", "react", "rebuild"]
THEMES: tuple[Theme, ...] = get_args(Theme)


class Tags(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A level's `training` table."""

    theme: Theme
    rating: Annotated[int, msgspec.Meta(ge=0, le=4000)]
    """Model-estimated, on the scale of that game's bots."""
    solved_by: dict[str, int] = {}
    """How many of its tries each bot solved."""


class Listed(NamedTuple):
    id: str
    path: Path
    game: str
    theme: Theme
    rating: int
    goddesses: tuple[str, ...]
    """The solver's forms, by id."""


class _Side(msgspec.Struct):
    goddesses: tuple[str, ...] = ()


class _Start(msgspec.Struct):
    a: _Side


class _File(msgspec.Struct):
    id: str
    training: Tags
    start: _Start
    game: str = "sakura"


def mined_puzzles(game: str = "sakura") -> tuple[Listed, ...]:
    """In the order of their ids."""
    return tuple(each for each in _shipped() if each.game == game)


def listed_in(folder: Path) -> tuple[Listed, ...]:
    return tuple(map(_listed, toml_files(folder)))


@cache
def _shipped() -> tuple[Listed, ...]:
    return listed_in(FOLDER)


def _listed(path: Path) -> Listed:
    table = read_toml(path)
    with located(path):
        file = convert(table, _File)
    tags = file.training
    return Listed(file.id, path, file.game, tags.theme, tags.rating, file.start.a.goddesses)
