"""The player's matches: the unfinished in one folder, and the finished, as replays, in another."""

import hashlib
import os
import re
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.engine.plain_text import printable
from game.engine.words import Phrase, phrase
from game.progress.disk import alone_in, aside_of, spare_of, sweep, write_atomically
from game.progress.match_files import (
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

# Packing and flushing to disk take longer than a frame, and neither holds the interpreter's lock.
# Python waits for this thread's work before it exits.
_WRITER = ThreadPoolExecutor(1, "saving")
_PLAIN_NAME = re.compile(r"[^./\\][^/\\]*")


class Listed(NamedTuple):
    id: str
    summary: Summary | MatchFileError
    saved_at: float


class _Unwritten(NamedTuple):
    summary: Summary
    record: bytes


class MatchShelf:
    """Saving never raises and never waits. What has not reached the disk is held in memory."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._unwritten: dict[str, _Unwritten] = {}
        self._lock = threading.Lock()
        self._notices: list[Phrase] = []
        self._failing = False
        self._seen: dict[str, bytes] = {}
        """A digest of each match's file as this copy of the game last read or wrote it."""
        self._files: dict[str, str] = {}
        """The name of a match's file, where that is not its id."""

    @staticmethod
    def new_id() -> str:
        return f"{time.strftime('%Y-%m-%d-%H%M')}-{secrets.token_hex(3)}"

    def path(self, match_id: str, *, finished: bool) -> Path:
        return self._folder(finished) / f"{self._files.get(match_id, match_id)}{SUFFIX}"

    def save(self, match_id: str, summary: Summary, record: bytes) -> None:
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
        return file

    def listing(self, *, finished: bool) -> list[Listed]:
        """The latest first. A file that cannot be read is listed with what is wrong with it."""
        self.flush()
        if self.folder is not None:
            sweep(self._folder(finished))
        ids = self._ids(finished)
        if not finished:  # The game may have died between writing a replay and tidying up.
            ids -= self._ids(finished=True)
        found = [
            self._listed(each, self.path(each, finished=finished))
            for each in ids - set(self._unwritten)
        ]
        for match_id, (summary, _) in self._unwritten.copy().items():
            if (summary.result is not None) == finished:
                found.append(Listed(match_id, summary, summary.saved_at))
        return sorted(found, key=lambda each: (each.saved_at, each.id), reverse=True)

    def delete(self, match_id: str) -> None:
        with self._lock:
            self._unwritten.pop(match_id, None)
        self.flush()
        if (path := self._find(match_id)) is not None:
            try:
                self._drop(match_id, finished=False)
                self._drop(match_id, finished=True)
            except OSError:
                self.tell(phrase("saves.undeletable", file=printable(path, 400)))

    def _folder(self, finished: bool) -> Path:
        return (self.folder or Path()) / ("replays" if finished else "matches")

    def _ids(self, finished: bool) -> set[str]:
        with suppress(OSError):
            if self.folder is not None:
                files = self._folder(finished).glob(f"*{SUFFIX}")
                ids = {name: match_id for match_id, name in self._files.copy().items()}
                return {ids.get(p.stem, p.stem) for p in files if not p.name.startswith(".")}
        return set()

    def _find(self, match_id: str) -> Path | None:
        """An id comes from a file, so one that would lead to another folder finds nothing."""
        if self.folder is not None and _PLAIN_NAME.fullmatch(match_id):
            for finished in (True, False):
                path = self.path(match_id, finished=finished)
                if path.parent == self._folder(finished) and os.path.lexists(path):
                    return path
        return None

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
        for match_id, held in self._unwritten.copy().items():
            try:
                self._write(match_id, held)
            except OSError:
                if not self._failing:
                    self.tell(phrase("saves.unwritable", folder=printable(self.folder, 400)))
                self._failing = True
                return
            self._failing = False
            with self._lock:
                if self._unwritten.get(match_id) is held:
                    del self._unwritten[match_id]

    def _write(self, match_id: str, held: _Unwritten) -> None:
        finished = held.summary.result is not None
        folder, data = self._folder(finished), pack_match(*held)
        folder.mkdir(parents=True, exist_ok=True)
        with alone_in(folder.parent):
            if self._was_changed_elsewhere(match_id):
                self._part_ways(match_id)
            path = self.path(match_id, finished=finished)
            write_atomically(path, data)
            self._seen[match_id] = _digest(data)
            write_atomically(spare_of(path), data)
            if finished:
                self._drop(match_id, finished=False)

    def _was_changed_elsewhere(self, match_id: str) -> bool:
        if match_id not in self._seen or (path := self._find(match_id)) is None:
            return False
        return _digest(path.read_bytes()) != self._seen[match_id]

    def _part_ways(self, match_id: str) -> None:
        """Leave the file to whoever changed it. Here it is listed under another id."""
        new = self.new_id()
        self._files |= {new: self._files.get(match_id, match_id), match_id: new}
        self.tell(phrase("files.parted"))

    def _drop(self, match_id: str, *, finished: bool) -> None:
        path = self.path(match_id, finished=finished)
        for each in (path, spare_of(path)):
            each.unlink(missing_ok=True)

    def tell(self, notice: Phrase) -> None:
        with self._lock:
            self._notices.append(notice)


def _digest(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=16).digest()
