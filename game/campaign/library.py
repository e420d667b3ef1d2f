"""The levels there are: the tutorial's chapters, the puzzles, and the player's own."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.campaign.any_level import AnyLevel, load_any_level
from game.campaign.reader import ID
from game.campaign.schema import VERSION, check_version
from game.campaign.vocabulary import VOCABULARIES
from game.engine.reading import InputError, convert, located, read_toml, unknown
from game.engine.words import LANGUAGES, Translated
from game.resources import LEVELS

CHAPTERS_FILE = "chapters.toml"
PUZZLE_FOLDERS = {"sakura": ("sakura", "goddesses"), "spirit": ("spirit",)}
"""Each game's folders under `puzzles/`, in order. A folder is one shelf on the map."""


class Entry(NamedTuple):
    """A level file, with either its level or the reason it cannot be played."""

    id: str
    path: Path
    level: AnyLevel | None
    error: str | None = None


class Heading(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: Translated
    blurb: Translated
    glyph: str
    game: str = "sakura"


class Chapter(NamedTuple):
    id: str
    title: Translated
    blurb: Translated
    glyph: str
    game: str
    lessons: tuple[Entry, ...]


class _ChaptersFile(msgspec.Struct, forbid_unknown_fields=True):
    chapter: list[Heading]
    version: int = VERSION


def read_headings(path: Path) -> list[Heading]:
    table = read_toml(path)
    with located(path):
        check_version(table)
        headings = convert(table, _ChaptersFile).chapter
        for at, heading in enumerate(headings):
            with located(f"chapter {at + 1}"):
                if not ID.fullmatch(heading.id) or heading.id in (h.id for h in headings[:at]):
                    raise InputError("id: must be a plain folder name, used once")
                if heading.game not in VOCABULARIES:
                    raise unknown("game", heading.game, VOCABULARIES)
                for language in LANGUAGES:
                    if not (getattr(heading.title, language) and getattr(heading.blurb, language)):
                        raise InputError(f"the title or the blurb lacks {language}")
    return headings


def chapters(root: Path = LEVELS) -> list[Chapter]:
    """Those that have lessons, in order."""
    folder = root / "tutorial"
    return [
        Chapter(each.id, each.title, each.blurb, each.glyph, each.game, lessons)
        for each in read_headings(folder / CHAPTERS_FILE)
        if (lessons := _shipped(folder / each.id))
    ]


def puzzles(game: str, root: Path = LEVELS) -> dict[str, tuple[Entry, ...]]:
    """By folder, for the game's folders that have any."""
    return {
        folder: entries
        for folder in PUZZLE_FOLDERS[game]
        if (entries := _shipped(root / "puzzles" / folder))
    }


def custom_levels(folder: Path) -> tuple[Entry, ...]:
    """Each is known by its path, so that none can take a shipped level's stars."""
    return tuple(
        _entry(path, f"custom/{path.relative_to(folder).as_posix()}")
        for path in _toml_files(folder.rglob("*"))
    )


def is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(LEVELS.resolve())


def _shipped(folder: Path) -> tuple[Entry, ...]:
    return tuple(map(_entry, _toml_files(folder.glob("*"))))


def _toml_files(paths: Iterable[Path]) -> list[Path]:
    return sorted(path for path in paths if path.suffix.lower() == ".toml" and path.is_file())


def _entry(path: Path, known_as: str | None = None) -> Entry:
    try:
        level = load_any_level(path)
    except InputError as error:
        return Entry(known_as or path.stem, path, None, str(error))
    level = replace(level, id=known_as or level.id or path.stem)
    return Entry(level.id, path, level)
