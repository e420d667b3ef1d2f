"""`check`: runs scenario cases, plays the solutions of levels, and opens the stored files."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.engine.faults import TerminalError
from game.engine.paths import confined, toml_files
from game.engine.plain_text import printable
from game.engine.reading import InputError, read_authored, unknown
from game.engine.scenarios import run_case
from game.games import editions
from game.lessons.file_kinds import FileKind, kind_of
from game.storage.folders import data_folder

_LONGEST_LINE = 4000


def run(options: Namespace) -> int:
    passed = failed = unreadable = 0
    for folder, path in _files(options.paths):
        try:
            results = list(_check(path if folder is None else confined(folder, path)))
        except InputError as error:
            print(f"sakura-duel: {error}", file=sys.stderr)
            unreadable += 1
            continue
        for about, fault in results:
            if fault is None:
                passed += 1
            else:
                failed += 1
                print(printable(f"{path}: {printable(about, 400)}: {fault}", _LONGEST_LINE))
    if options.saves:
        from game.cli.check_saves import check_saves

        for line in check_saves(data_folder()):
            passed, failed = passed + (line is None), failed + (line is not None)
            if line is not None:
                print(printable(line, _LONGEST_LINE))
    print(f"{passed} passed, {failed} failed")
    return 2 if unreadable else 1 if failed else 0


def _files(paths: list[Path]) -> list[tuple[Path | None, Path]]:
    """Each file, after the folder in which it was found."""
    files: list[tuple[Path | None, Path]] = []
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name too long)
            files.append((None, path))
        elif found := toml_files(path):
            files += ((path, each) for each in found)
        else:
            raise TerminalError(f"{path}: no .toml files in this folder")
    return files


def _check(path: Path) -> Iterator[tuple[str, str | None]]:
    table = read_authored(path)
    if "case" not in table:
        from game.lessons.brackets import bracket_notes

        for note in bracket_notes(table):
            print(printable(f"{path}: note: {note}", _LONGEST_LINE), file=sys.stderr)
    kind = kind_of(table)
    if kind is FileKind.GAUNTLET:
        from game.campaigns.gauntlet.reading import gauntlet_fault

        yield "gauntlet", gauntlet_fault(path, table)
    elif kind is FileKind.CAMPAIGN:
        from game.campaigns.story.checking import campaign_fault

        yield "campaign", campaign_fault(path, table)
    elif kind is FileKind.LEVEL:
        yield "level", _level_fault(path, table)
    elif kind is FileKind.CHAPTERS:
        from game.lessons.library import read_headings

        read_headings(path)
    else:
        yield from _check_cases(path, table)


def _level_fault(path: Path, table: dict[str, Any]) -> str | None:
    # Imported here, so that running cases loads neither the bots nor the other game.
    from game.lessons.any_level import read_any_level
    from game.lessons.checking import check_level
    from game.lessons.library import is_shipped

    try:
        check_level(read_any_level(table), shipped=is_shipped(path))
    except InputError as error:
        return str(error)
    return None


def _check_cases(path: Path, table: dict[str, Any]) -> Iterator[tuple[str, str | None]]:
    for key in table:
        if key != "case":
            raise unknown("key", key, ["case"]).at(path)
    cases = table.get("case")
    if not isinstance(cases, list):
        raise TerminalError(f"{path}: holds neither [[case]] tables nor a level")
    for number, case in enumerate(cases, 1):
        about = case.get("about") if isinstance(case, dict) else None
        yield str(about or f"case {number}"), run_case(case, editions())
