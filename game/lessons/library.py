"""The levels there are: the tutorial's chapters, the puzzles, and the player's own."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.engine.faults import TerminalError
from game.engine.languages import COMPLETE_LANGUAGES
from game.engine.paths import confined, toml_files
from game.engine.plain_text import legible
from game.engine.reading import InputError, convert, located, read_authored, unknown
from game.engine.words import Translated
from game.games import edition, editions
from game.lessons.any_level import AnyLevel, load_any_level
from game.lessons.reader import ID
from game.lessons.schema import VERSION, check_version
from game.resources import LEVELS

CHAPTERS_FILE = "chapters.toml"
CAMPAIGNS_FOLDER = "campaigns"
CUSTOM = "custom"


class Entry(NamedTuple):
    """A level file, with either its level or the reason it cannot be played."""

    id: str
    path: Path
    level: AnyLevel | None
    error: Translated = Translated()

    @property
    def is_short_duel(self) -> bool:
        """It closes its chapter, and has no number among the lessons."""
        return self.level is not None and self.level.kind == "duel"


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
    table = read_authored(path)
    with located(path):
        check_version(table)
        headings = convert(table, _ChaptersFile).chapter
        for at, heading in enumerate(headings):
            with located(f"chapter {at + 1}"):
                if not ID.fullmatch(heading.id) or heading.id in (h.id for h in headings[:at]):
                    raise TerminalError("id: must be a plain folder name, used once")
                if heading.game not in editions():
                    raise unknown("game", heading.game, editions())
                for language in COMPLETE_LANGUAGES:
                    if not (heading.title.written(language) and heading.blurb.written(language)):
                        raise TerminalError(f"the title or the blurb lacks {language}")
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
        for folder in edition(game).puzzle_folders
        if (entries := _shipped(root / "puzzles" / folder))
    }


class CustomLevels(Sequence[Entry]):
    """The player's own. There may be thousands, so a file is read only when it is asked for.

    Each is known by its path, so that none can take a shipped level's stars.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._read: dict[int, Entry] = {}
        try:
            names = [path.relative_to(folder) for path in toml_files(folder)]
        except InputError as error:
            names, self._read[0] = [Path("?")], Entry(f"{CUSTOM}/?", folder, None, error.text)
        self._names = [name for name in names if name.parts[0] != CAMPAIGNS_FOLDER]
        self.ids = [f"{CUSTOM}/{legible(name.as_posix())}" for name in self._names]

    def __len__(self) -> int:
        return len(self.ids)

    def number_of(self, path: Path) -> int | None:
        paths = (self._folder / name for name in self._names)
        return next((at for at, each in enumerate(paths) if each == path), None)

    def __getitem__(self, at: int) -> Entry:  # type: ignore[override]  # It is never sliced.
        if at not in self._read:
            self._read[at] = _entry(self._folder, self._folder / self._names[at], self.ids[at])
        return self._read[at]


def is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(LEVELS.resolve())


def _shipped(folder: Path) -> tuple[Entry, ...]:
    return tuple(_entry(None, path) for path in toml_files(folder))


def _entry(bounds: Path | None, path: Path, known_as: str | None = None) -> Entry:
    """An installer may have made links of the shipped levels, so those have no bounds."""
    try:
        level = load_any_level(path if bounds is None else confined(bounds, path))
    except InputError as error:
        return Entry(known_as or path.stem, path, None, error.text)
    level = replace(level, id=known_as or level.id or path.stem)
    return Entry(level.id, path, level)
