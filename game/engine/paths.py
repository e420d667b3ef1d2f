"""Finding the files in a folder that came from someone else, and never one outside it."""

import os
from contextlib import suppress
from pathlib import Path

from game.engine.faults import InputError

MAX_FILES = 5000
MAX_DEPTH = 16


def toml_files(folder: Path) -> list[Path]:
    """At any depth, in order. Hidden ones are left out: editors and archivers leave them about."""
    found: list[Path] = []
    for inside, folders, names in os.walk(folder):
        if len(Path(inside).relative_to(folder).parts) >= MAX_DEPTH:
            folders.clear()
        folders[:] = sorted(name for name in folders if name[0] != "." and name != "__MACOSX")
        wanted = (name for name in names if name[0] != "." and name.lower().endswith(".toml"))
        found += (Path(inside, name) for name in sorted(wanted))
        if len(found) > MAX_FILES:
            raise InputError("fault.file.too_many", most=MAX_FILES).at(folder)
    return sorted(found)


def confined(folder: Path, path: Path) -> Path:
    """The path, if it is a plain file that lies in the folder once every link is followed."""
    real = Path(os.path.realpath(path))
    if not real.is_relative_to(os.path.realpath(folder)):
        raise InputError("fault.file.link", folder=str(folder)).at(path)
    with suppress(OSError):
        if real.is_file():
            return path
    raise InputError("fault.file.not_plain").at(path)
