"""The player's matches: the unfinished in one folder, and the finished, as replays, in another."""

import gzip
import hashlib
import os
import re
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.engine.plain_text import printable
from game.engine.words import Phrase, phrase
from game.storage.disk import (
    alone_in,
    aside_of,
    patiently,
    remove,
    spare_of,
    sweep,
    write_atomically,
)
from game.storage.match_files import (
    SUFFIX,
    SUMMARY_BYTES,
    MatchFile,
    MatchFileError,
    Summary,
    pack_match,
    read_start,
    unpack_match,
    unpack_summary,
)
from game.storage.recency import Recency
from game.storage.stored_files import StoredFiles

# Packing and flushing to disk take longer than a frame, and neither holds the interpreter's lock.
# Python waits for this thread's work before it exits.
_WRITER = ThreadPoolExecutor(1, "saving")
_PLAIN_NAME = re.compile(r"[^./\\][^/\\]*")
_FOLDERS = {False: "matches", True: "replays"}
_LATEST_READ = 20


class Listed(NamedTuple):
    id: str
    summary: Summary | MatchFileError
    saved_at: float


class _Unwritten(NamedTuple):
    summary: Summary
    record: bytes


class MatchShelf:
    """Saving never raises and never waits. What has not reached the disk is held in memory."""

    def __init__(self, folder: Path | None, files: StoredFiles | None = None) -> None:
        files = files or StoredFiles(folder)
        self.folder, self._backup = folder, files.backup
        self.recency = Recency(files, self._latest_times)
        self._unwritten: dict[str, _Unwritten] = {}
        self._lock = threading.Lock()
        self._notices: list[Phrase] = []
        self.is_failing = False
        self._seen: dict[str, bytes] = {}
        """A digest of each match's file as this copy of the game last read or wrote it."""
        self._files: dict[str, str] = {}
        """The name of a match's file, where that is not its id."""

    @staticmethod
    def new_id() -> str:
        return f"{time.strftime('%Y-%m-%d-%H%M')}-{secrets.token_hex(3)}"

    def path(self, match_id: str, *, finished: bool) -> Path:
        name, copied_to = _parts(match_id)
        folder = self._folder(finished if copied_to is None else copied_to)
        return folder / f"{self._files.get(match_id, name)}{SUFFIX}"

    def save(self, match_id: str, summary: Summary, record: bytes) -> None:
        series = summary.setup.seating.series
        self.recency.touch(summary.saved_at, match_id, *[series] if series else [])
        self._hold(match_id, summary, record)

    def take_in(self, path: Path, data: bytes, base: bytes | None) -> None:
        """Add a match that was saved elsewhere. `base` is the digest of the file it went on from.

        If that file has changed since, both are kept. Raises `MatchFileError`.
        """
        match_id, summary = path.stem, unpack_match(path, data).summary
        record = gzip.decompress(unpack_summary(path, data)[1])
        self.flush()
        here = self._find(match_id)
        there = None if here is None else _digest(read_start(here))
        if there == _digest(data):
            return
        if match_id in self._unwritten or there not in (None, base):
            match_id = self.new_id()
        elif there is not None:
            self._seen[match_id] = there
        self._hold(match_id, summary, record)

    def unsaved(self) -> dict[Path, tuple[bytes, bytes | None]]:
        """Each file that waits for the disk, with the digest of the one that it would replace."""
        files = {}
        for match_id, held in self._unwritten.copy().items() if self.folder else ():
            path = self.path(match_id, finished=held.summary.result is not None)
            files[path] = pack_match(*held), self._seen.get(match_id)
        return files

    def _hold(self, match_id: str, summary: Summary, record: bytes) -> None:
        with self._lock:
            self._unwritten[match_id] = _Unwritten(summary, record)
        if self.folder is not None:
            _WRITER.submit(self._write_all)

    def flush(self) -> None:
        """Wait until all that was saved is on disk, if the disk will have it."""
        if self.folder is not None:
            _WRITER.submit(self._write_all).result()

    def take_notices(self) -> list[Phrase]:
        with self._lock:
            notices, self._notices = self._notices, []
        return notices

    def summary(self, match_id: str) -> Summary | None:
        """None if the match is gone or cannot be read."""
        self.flush()
        if held := self._unwritten.get(match_id):
            return held.summary
        path = self._find(match_id)
        found = None if path is None else self._listed(match_id, path).summary
        return found if isinstance(found, Summary) else None

    def load(self, match_id: str) -> MatchFile | None:
        """None if the match is gone. Raises `MatchFileError` if it is there but of no use."""
        self.flush()
        if held := self._unwritten.get(match_id):
            where = self.path(match_id, finished=held.summary.result is not None)
            return unpack_match(where, pack_match(*held))
        path = self._find(match_id)
        if path is None:
            return None
        try:
            file = unpack_match(path, data := read_start(path))
        except MatchFileError as error:
            if not self._mend(error):
                raise
            file = unpack_match(path, data := read_start(path))
        self._seen[match_id] = _digest(data)
        self._backup.note(path, data)
        return file

    def listing(self, *, finished: bool) -> list[Listed]:
        """The latest first. A file that cannot be read is listed with what is wrong with it."""
        self.flush()
        if self.folder is not None:
            sweep(self._folder(finished))
        ids = self._ids(finished)
        for twin in ids & self._ids(not finished):
            copied_to = self._copied_to(twin)
            if copied_to == finished:
                ids.add(f"{self._files.get(twin, twin)}/{_FOLDERS[finished]}")
            if copied_to == finished or (copied_to is None and not finished):
                ids.remove(twin)
        found = [
            self._listed(each, self.path(each, finished=finished))
            for each in ids - set(self._unwritten)
        ]
        for match_id, (summary, _) in self._unwritten.copy().items():
            if (summary.result is not None) == finished:
                found.append(Listed(match_id, summary, summary.saved_at))
        rank = self.recency.rank
        return sorted(found, key=lambda each: (rank(each.id, each.saved_at), each.id), reverse=True)

    def delete(self, match_id: str) -> None:
        with self._lock:
            self._unwritten.pop(match_id, None)
        self.flush()
        if (path := self._find(match_id)) is not None:
            try:
                if self._is_left_over(match_id):
                    self._drop(self.path(match_id, finished=False))
                self._drop(path)
                self.recency.forget(match_id)
            except OSError:
                self.tell(phrase("saves.undeletable", file=printable(path, 400)))

    def _folder(self, finished: bool) -> Path:
        return (self.folder or Path()) / _FOLDERS[finished]

    def _ids(self, finished: bool) -> set[str]:
        with suppress(OSError):
            if self.folder is not None:
                files = self._folder(finished).glob(f"*{SUFFIX}")
                ids = {name: match_id for match_id, name in self._files.copy().items()}
                return {ids.get(p.stem, p.stem) for p in files if not p.name.startswith(".")}
        return set()

    def _find(self, match_id: str) -> Path | None:
        """An id comes from a file, so one that would lead to another folder finds nothing."""
        if self.folder is None or not _PLAIN_NAME.fullmatch(_parts(match_id)[0]):
            return None
        found = self._on_disk(match_id)
        if len(found) == 2:
            return found[self._copied_to(match_id) is not True]
        return next(iter(found.values()), None)

    def _on_disk(self, match_id: str) -> dict[bool, Path]:
        paths = {finished: self.path(match_id, finished=finished) for finished in _FOLDERS}
        return {
            finished: path
            for finished, path in paths.items()
            if path.parent == self._folder(finished) and os.path.lexists(path)
        }

    def _copied_to(self, match_id: str) -> bool | None:
        """Of two files with one name, whether it is the one among the replays that is out of place.

        None if the game died between writing a match's replay and removing its unfinished file.
        """
        match, replay = (
            self._listed(match_id, self.path(match_id, finished=each), mend=False).summary
            for each in (False, True)
        )
        if not isinstance(match, Summary) or match.result is not None:
            return not isinstance(replay, Summary) or replay.result is None
        return None if isinstance(replay, Summary) and _ends(replay, match) else True

    def _is_left_over(self, match_id: str) -> bool:
        return len(self._on_disk(match_id)) == 2 and self._copied_to(match_id) is None

    def _latest_times(self) -> list[float]:
        """When the matches that were written last say they were saved."""
        times = []
        for finished in _FOLDERS if self.folder else ():
            with suppress(OSError):
                paths = self._folder(finished).glob(f"*{SUFFIX}")
                for path in sorted(paths, key=lambda p: -p.lstat().st_mtime)[:_LATEST_READ]:
                    if isinstance(summary := self._listed("", path, mend=False).summary, Summary):
                        times.append(summary.saved_at)
        return times

    def _listed(self, match_id: str, path: Path, *, mend: bool = True) -> Listed:
        try:
            summary, _ = unpack_summary(path, read_start(path, SUMMARY_BYTES))
        except MatchFileError as error:
            if mend and self._mend(error):
                return self._listed(match_id, path, mend=False)
            with suppress(OSError):
                return Listed(match_id, error, path.stat().st_mtime)
            return Listed(match_id, error, 0.0)
        return Listed(match_id, summary, summary.saved_at)

    def _mend(self, error: MatchFileError) -> bool:
        """Put a damaged file aside and its good copy in its place, if it has one."""
        path = error.path
        if error.cause not in ("damaged", "foreign"):
            return False
        try:
            with alone_in(path.parent.parent):
                data = read_start(spare_of(path))
                unpack_match(path, data)
                write_atomically(aside := aside_of(path), read_start(path))
                write_atomically(path, data)
        except (MatchFileError, OSError):
            return False
        self.tell(
            phrase("store.restored", file=printable(path.name, 80), kept=printable(aside, 400))
        )
        return True

    def _write_all(self) -> None:
        self._backup.restore()
        for match_id, held in self._unwritten.copy().items():
            try:
                self._write(match_id, held)
            except OSError:
                if not self.is_failing:
                    self.tell(phrase("saves.unwritable", folder=printable(self.folder, 400)))
                self.is_failing = True
                return
            self.is_failing = False
            with self._lock:
                if self._unwritten.get(match_id) is held:
                    del self._unwritten[match_id]
        self.is_failing = False

    def _write(self, match_id: str, held: _Unwritten) -> None:
        finished = held.summary.result is not None
        folder, data = self._folder(finished), pack_match(*held)
        folder.mkdir(parents=True, exist_ok=True)
        with alone_in(folder.parent):
            if self._was_changed_elsewhere(match_id):
                self._part_ways(match_id)
            path, old = self.path(match_id, finished=finished), self._find(match_id)
            if old not in (None, path) and os.path.lexists(path):
                self._move_over(path)
            write_atomically(path, data)
            self._seen[match_id] = _digest(data)
            self._backup.note(path, data)
            write_atomically(spare_of(path), data)
            if finished and old is not None and old != path:
                self._drop(old)
            elif finished and self._is_left_over(match_id):
                self._drop(self.path(match_id, finished=False))

    def _move_over(self, path: Path) -> None:
        """A copy that the player put where a match now belongs takes another name."""
        names = (path.with_stem(f"{path.stem}-copy-{n}") for n in count(1))
        free = next(name for name in names if not os.path.lexists(name))
        patiently(lambda: path.rename(free))

    def _was_changed_elsewhere(self, match_id: str) -> bool:
        if match_id not in self._seen or (path := self._find(match_id)) is None:
            return False
        return _digest(patiently(path.read_bytes)) != self._seen[match_id]

    def _part_ways(self, match_id: str) -> None:
        """Leave the file to whoever changed it. Here it is listed under another id."""
        new = self.new_id()
        self._files |= {new: self._files.get(match_id, match_id), match_id: new}
        self.tell(phrase("files.parted"))

    def _drop(self, path: Path) -> None:
        self._backup.forget(path)
        remove(path)
        remove(spare_of(path))

    def tell(self, notice: Phrase) -> None:
        with self._lock:
            self._notices.append(notice)


def _parts(match_id: str) -> tuple[str, bool | None]:
    """A copy with its original's name has the id `NAME/replays` or `NAME/matches`."""
    name, _, folder = match_id.rpartition("/")
    for finished, each in _FOLDERS.items():
        if name and folder == each:
            return name, finished
    return match_id, None


def _ends(replay: Summary, match: Summary) -> bool:
    """Whether it can be the end of that match."""
    same = (replay.game, replay.setup, replay.lineups) == (match.game, match.setup, match.lineups)
    return same and replay.result is not None and replay.turn >= match.turn


def _digest(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=16).digest()
