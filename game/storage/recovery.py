"""Bringing the work in a rescue folder back into the data folder."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from game.engine.parser_errors import system_fault
from game.engine.paths import confined
from game.engine.reading import InputError
from game.storage.data_folder import DataFolder
from game.storage.formats import json_files
from game.storage.match_files import SUFFIX
from game.storage.rescue import Rescue, base_of, leave_pointers, matches_and_levels
from game.storage.store import read_bytes


def take_in(data: DataFolder, folder: Path) -> list[InputError]:
    """Add a folder's work to the game's. Gives the faults of the files that are left in it."""
    folder = folder.absolute()
    if data.path is None or any(each.path == folder for each in data.rescues):
        return []
    with suppress(OSError):
        if folder.samefile(data.path):  # The player has copied its files in by hand.
            return []
    rescue, faults = Rescue(folder), []
    formats = dict(json_files(folder))
    for path in (*formats, *matches_and_levels(folder)):
        name = path.relative_to(folder).as_posix()
        try:
            content, base = read_bytes(confined(folder, path)), None
            if os.path.lexists(base_of(path)):
                base = read_bytes(confined(folder, base_of(path)))
            if path in formats:
                data.files.open(name, *formats[path]).take_in(content, base)
                if name == "profile.json":
                    _award_all(data, content)
            elif path.suffix == SUFFIX:
                data.matches.take_in(path, content, base)
            else:
                _take_in_level(data, data.path / name, content)
        except OSError as error:
            faults.append(system_fault(error).at(path))
        except InputError as error:
            faults.append(error if path.suffix == SUFFIX else error.at(name))
        else:
            rescue.names.add(name)
    data.flush()
    with suppress(OSError):  # Nothing is removed from it unless all its work is safe.
        rescue.write(data)
        data.rescues.append(rescue)
        data.flush()
        leave_pointers(data, data.rescues)
    return faults


def _award_all(data: DataFolder, file: bytes) -> None:
    """Every launch makes a profile, so one that lacks the older stars is new, and lost none."""
    if (store := data.profile.store) is not None:
        for level, stars in store.parse(file).stars.items():
            data.profile.value.award(level, stars)
        data.profile.save()


def _take_in_level(data: DataFolder, path: Path, content: bytes) -> None:
    if os.path.lexists(path) and read_bytes(path) != content:
        path = path.with_stem(f"{path.stem}-{secrets.token_hex(2)}")
    data.backup.owe(path, content)
