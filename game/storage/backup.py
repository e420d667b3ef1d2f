"""A copy of the data folder in memory, to write again if the folder is deleted under the game."""

import os
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.engine.paths import toml_files
from game.engine.plain_text import printable
from game.engine.reading import InputError
from game.engine.words import Phrase, phrase
from game.storage.disk import alone_in, spare_of, write_atomically

MAX_BYTES = 64 * 1024 * 1024
"""Of what is read from the disk. What the game itself saves is held whatever its size."""

_READER = ThreadPoolExecutor(1, "backup")
_POLLS_BETWEEN_SCANS = 30
_POLLS_OF_DOUBT = 5
_PROGRESS_FOLDERS = ("matches", "profiles")


class _File(NamedTuple):
    data: bytes
    stamp: tuple[int, int] | None = None


class Backup:
    """Deleting a replay, a match or a level is the player's right, and is not undone.

    The folder counts as lost when a JSON file has gone with its good copy, or the whole of
    `matches/` or `profiles/`. With no folder, nothing is held.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self._files: dict[Path, _File] = {}
        self._signs: set[Path] = set()
        """What must be there unless the folder is lost."""
        self._owed: set[Path] = set()
        self._restoring = threading.Lock()
        self._notices: list[Phrase] = []
        self._polls = self._doubt = 0
        self._scan: Future[None] | None = None
        self._read_json()

    def note(self, path: Path, data: bytes) -> None:
        """The game has written a file."""
        self._hold(path, _File(data))
        self._owed.discard(path)

    def forget(self, path: Path) -> None:
        """The game is about to remove a file or a folder."""
        self._signs.discard(path)
        self._files.pop(path, None)
        self._owed.discard(path)
        if path.is_dir():
            for each in [each for each in self._files.copy() if path in each.parents]:
                self.forget(each)

    def owe(self, path: Path, data: bytes) -> None:
        """Write a file that is not there, as soon as the disk will have it."""
        self._files[path] = _File(data)
        self._owed.add(path)

    def owed(self) -> dict[Path, bytes]:
        files = self._files.copy()
        return {path: files[path].data for path in self._owed.copy() if path in files}

    def poll(self) -> None:
        """For every second or two. Keeps up with the disk, and with other copies of the game."""
        if self._doubt:  # The deleting may not have been over.
            self._doubt -= 1
            self._owe_what_is_missing()
        self.restore(again=False)
        self._read_json()
        if self.folder is not None and self._polls % _POLLS_BETWEEN_SCANS == 0:
            self._scan = _READER.submit(self._read_the_rest, self.folder)
        self._polls += 1

    def wait(self) -> None:
        """Until the files that are being read are held."""
        if self._scan is not None:
            self._scan.result()

    def restore(self, *, again: bool = True) -> None:
        """Write the folder again if it is lost. `again` also retries what the disk has refused."""
        with self._restoring:
            if lost := self._is_lost():
                self._signs.clear()
                self._doubt = _POLLS_OF_DOUBT
                self._owe_what_is_missing()
            if self.folder is None or not self._owed or not (lost or again or self._doubt):
                return
            with suppress(OSError):
                self.folder.mkdir(parents=True, exist_ok=True)
                with alone_in(self.folder):
                    for path, data in sorted(self.owed().items(), key=lambda f: len(f[0].parts)):
                        self._put_back(path, data)
            if lost:
                key = "files.deleted_for_now" if self._owed else "files.deleted"
                self._notices.append(phrase(key, folder=printable(self.folder, 300)))

    def take_notices(self) -> list[Phrase]:
        return [self._notices.pop(0) for _ in range(len(self._notices))]

    def _put_back(self, path: Path, data: bytes) -> None:
        if not os.path.lexists(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data, sync=path.suffix == ".json")  # There may be thousands.
            if path.suffix in (".json", ".sakura") and spare_of(path) not in self._owed:
                write_atomically(spare_of(path), data, sync=False)
        self.note(path, data)

    def _is_lost(self) -> bool:
        return any(_is_gone(path) and _is_gone(spare_of(path)) for path in self._signs.copy())

    def _owe_what_is_missing(self) -> None:
        self._owed |= set(filter(_is_gone, self._files.copy()))

    def _hold(self, path: Path, file: _File) -> None:
        if self.folder is not None:
            self._files[path] = file
            top = self.folder / path.relative_to(self.folder).parts[0]
            if top.name in _PROGRESS_FOLDERS or top.suffix == ".json":
                self._signs.add(top)

    def _read_json(self) -> None:
        if self.folder is not None:
            for pattern in ("*.json", "profiles/*/*.json"):
                for path in _found(self.folder, pattern):
                    self._read(path, MAX_BYTES)
                    self._read(spare_of(path), MAX_BYTES)

    def _read_the_rest(self, folder: Path) -> None:
        room = MAX_BYTES
        for path in _matches_and_levels(folder):
            room -= self._read(path, room)
        gone = list(filter(_is_gone, self._files.copy().keys() - self._owed))
        with self._restoring:
            if not self._doubt and not self._is_lost():
                for path in gone:
                    self._files.pop(path, None)

    def _read(self, path: Path, room: int) -> int:
        """Hold a file if it has changed and there is room, and say how much that takes."""
        before = self._files.get(path)
        with suppress(OSError):
            status = path.stat()
            stamp = (status.st_mtime_ns, status.st_size)
            if status.st_size <= room and path.is_file():
                if before is None or before.stamp != stamp:
                    data = path.read_bytes()
                    if self._files.get(path) is before:  # Or the game has just saved it.
                        self._hold(path, _File(data, stamp))
                return status.st_size
        return 0


def _matches_and_levels(folder: Path) -> Iterator[Path]:
    """What would be missed most comes first."""
    yield from _found(folder, "matches/*.sakura")
    with suppress(InputError):
        yield from (path for path in toml_files(folder / "levels") if not path.is_symlink())
    yield from reversed(_found(folder, "replays/*.sakura"))


def _found(folder: Path, pattern: str) -> list[Path]:
    with suppress(OSError):
        return sorted(folder.glob(pattern))
    return []


def _is_gone(path: Path) -> bool:
    """A file that the system will not speak of, as when a scanner has it, is not gone."""
    try:
        path.lstat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False
