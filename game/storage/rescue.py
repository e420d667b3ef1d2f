"""A folder elsewhere for the work that the data folder refuses.

It is laid out as the data folder is. Beside a file, `NAME.base` tells what the data folder had when
the work began, so that whatever has been saved there since is kept too.
"""

import hashlib
import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.paths import toml_files
from game.engine.reading import InputError
from game.storage.disk import write_atomically
from game.storage.match_files import SUFFIX
from game.storage.store import read_bytes

if TYPE_CHECKING:
    from game.storage.data_folder import DataFolder

MARKER = "sakura-duel-unsaved.txt"
"""Makes a folder one of these, and tells whoever finds it what to do with it."""


@dataclass
class Rescue:
    path: Path
    names: set[str] = field(default_factory=set)
    """The files in it that this game has written or taken in. No other is ever removed."""

    def write(self, data: "DataFolder") -> None:
        """Bring it up to date with all that is unsaved. Raises `OSError`."""
        if not (self.path / MARKER).is_file():
            raise FileNotFoundError(self.path)  # Its drive has been taken out.
        for name, (content, base) in _unsaved(data).items():
            path = self.path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            self.names.add(name)
            write_atomically(path, content)
            if base is None:
                base_of(path).unlink(missing_ok=True)
            else:
                write_atomically(base_of(path), base)

    def prune(self, data: "DataFolder") -> bool:
        """Remove what has reached the data folder, and say whether anything is left."""
        waiting = set(_unsaved(data))
        # A match that has ended since stays until its replay is here.
        waiting |= {name.replace("replays/", "matches/", 1) for name in waiting - self.names}
        with suppress(OSError):
            for name in self.names - waiting:
                for path in (self.path / name, base_of(self.path / name)):
                    path.unlink(missing_ok=True)
                self.names.remove(name)
        if not self.names:
            self._remove_if_empty()
            leave_pointers(data, [each for each in data.rescues if each.names])
        return bool(self.names)

    def _remove_if_empty(self) -> None:
        with suppress(OSError):
            if not any((*self.path.rglob("*.json"), *matches_and_levels(self.path))):
                (self.path / MARKER).unlink()
                for inside, _, _ in os.walk(self.path, topdown=False):
                    Path(inside).rmdir()


def is_rescue(path: Path) -> bool:
    return os.path.isfile(path / MARKER)  # noqa: PTH113 (Path.is_file may raise)


def rescue_to(data: "DataFolder", parent: Path, advice: str) -> tuple[Path, bool]:
    """Write the unsaved work to a new folder in `parent`. Raises `OSError`.

    Gives that folder, and whether the next launch will find it unaided.
    """
    name = f"sakura-duel-{time.strftime('%Y-%m-%d')}-{secrets.token_hex(2)}"
    rescue = Rescue(parent.absolute() / name)
    rescue.path.mkdir()
    try:
        write_atomically(rescue.path / MARKER, advice.encode())
        rescue.write(data)
    except OSError:
        shutil.rmtree(rescue.path, ignore_errors=True)
        raise
    data.rescues.append(rescue)
    return rescue.path, leave_pointers(data, data.rescues)


def waiting_rescues(data: "DataFolder") -> list[Path]:
    """Those that an earlier launch made, and that can be reached now. The latest is first."""
    return [path for path in reversed(_pointed_at(data)) if is_rescue(path)]


def matches_and_levels(folder: Path) -> Iterator[Path]:
    for inside in ("replays", "matches"):
        yield from sorted(folder.glob(f"{inside}/[!.]*{SUFFIX}"))
    with suppress(InputError):
        yield from toml_files(folder / "levels")


def _unsaved(data: "DataFolder") -> dict[str, tuple[bytes, bytes | None]]:
    owed = data.backup.owed()
    files: dict[Path, tuple[bytes, bytes | None]] = {
        path: (content, None) for path, content in owed.items() if path.suffix != ".good"
    }
    for path, (content, base) in (data.files.unsaved() | data.matches.unsaved()).items():
        files[path] = content, None if path in owed else base
    return {data.name_of(path): each for path, each in files.items()}


def base_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.base")


def _pointers(data: "DataFolder") -> list[Path]:
    """The data folder is the one that refuses, so the home folder is tried as well."""
    if data.path is None:
        return []
    tag = hashlib.blake2b(os.fsencode(data.path.absolute()), digest_size=4).hexdigest()
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises if there is none)
    return [data.path / "unsaved.txt", home / f".sakura-duel-unsaved-{tag}"]


def _pointed_at(data: "DataFolder") -> list[Path]:
    lines: list[bytes] = []
    for pointer in _pointers(data):
        with suppress(OSError, InputError):
            lines += read_bytes(pointer).splitlines()
    return [Path(line.decode(errors="replace")) for line in dict.fromkeys(lines) if line]


def leave_pointers(data: "DataFolder", rescues: list[Rescue]) -> bool:
    """One on a drive that is not plugged in stays on the list. Says whether any was written."""
    away = [path for path in _pointed_at(data) if not os.path.isdir(path.parent)]  # noqa: PTH112
    unread = [path for path in _pointed_at(data) if is_rescue(path)]
    paths = dict.fromkeys((*away, *unread, *(each.path for each in rescues)))
    text = "\n".join(map(str, paths))
    for pointer in _pointers(data):
        with suppress(OSError, UnicodeEncodeError):
            if not text:
                pointer.unlink(missing_ok=True)
                continue
            write_atomically(pointer, text.encode())
            return True
    return False
