"""The player's matches: the unfinished in one folder, and the finished, as replays, in another."""

import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.engine.words import Phrase, phrase
from game.progress.match_files import (
    MAX_BYTES,
    SUFFIX,
    SUMMARY_BYTES,
    MatchFile,
    MatchFileError,
    Summary,
    pack_match,
    printable,
    read_start,
    unpack_match,
    unpack_summary,
)
from game.progress.store import write_atomically

# Packing and flushing to disk take longer than a frame, and neither holds the interpreter's lock.
# Python waits for this thread's work before it exits.
_WRITER = ThreadPoolExecutor(1, "saving")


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

    @staticmethod
    def new_id() -> str:
        return f"{time.strftime('%Y-%m-%d-%H%M')}-{secrets.token_hex(3)}"

    def path(self, match_id: str, *, finished: bool) -> Path:
        return self._folder(finished) / f"{match_id}{SUFFIX}"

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
        found = None if path is None else self._listed(path).summary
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
            return unpack_match(path, read_start(path))
        except MatchFileError as error:
            if not self._mend(error):
                raise
        return unpack_match(path, read_start(path))

    def listing(self, *, finished: bool) -> list[Listed]:
        """The latest first. A file that cannot be read is listed with what is wrong with it."""
        self.flush()
        ids = self._ids(finished)
        if not finished:  # The game may have died between writing a replay and tidying up.
            ids -= self._ids(finished=True)
        found = [
            self._listed(self.path(each, finished=finished)) for each in ids - set(self._unwritten)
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
                self._drop_unfinished(match_id)
                path.unlink(missing_ok=True)
            except OSError:
                self.tell(phrase("saves.undeletable", file=printable(str(path), 400)))

    def _folder(self, finished: bool) -> Path:
        return (self.folder or Path()) / ("replays" if finished else "matches")

    def _ids(self, finished: bool) -> set[str]:
        with suppress(OSError):
            if self.folder is not None:
                files = self._folder(finished).glob(f"*{SUFFIX}")
                return {path.stem for path in files if not path.name.startswith(".")}
        return set()

    def _find(self, match_id: str) -> Path | None:
        """An id comes from a file, so it is only ever compared with the names that are there."""
        for finished in (True, False):
            if match_id in self._ids(finished):
                return self.path(match_id, finished=finished)
        return None

    def _listed(self, path: Path, *, mend: bool = True) -> Listed:
        try:
            summary, _ = unpack_summary(path, read_start(path, SUMMARY_BYTES))
        except MatchFileError as error:
            if mend and self._mend(error):
                return self._listed(path, mend=False)
            with suppress(OSError):
                return Listed(path.stem, error, path.stat().st_mtime)
            return Listed(path.stem, error, 0.0)
        return Listed(path.stem, summary, summary.saved_at)

    def _mend(self, error: MatchFileError) -> bool:
        """Put a damaged file aside and its good copy in its place, if it has one."""
        path = error.path
        if error.cause not in ("damaged", "foreign"):
            return False
        try:
            data = read_start(_spare(path), MAX_BYTES)
            unpack_match(path, data)
            names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
            aside = next(name for name in names if not name.exists())
            write_atomically(aside, read_start(path))
            write_atomically(path, data)
        except (MatchFileError, OSError):
            return False
        self.tell(phrase("store.restored", file=path.name, kept=str(aside)))
        return True

    def _write_all(self) -> None:
        for match_id, held in self._unwritten.copy().items():
            try:
                self._write(match_id, held)
            except OSError:
                if not self._failing:
                    self.tell(phrase("saves.unwritable", folder=str(self.folder)))
                self._failing = True
                return
            self._failing = False
            with self._lock:
                if self._unwritten.get(match_id) is held:
                    del self._unwritten[match_id]

    def _write(self, match_id: str, held: _Unwritten) -> None:
        finished = held.summary.result is not None
        path, data = self.path(match_id, finished=finished), pack_match(*held)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
        if finished:
            self._drop_unfinished(match_id)
        else:
            write_atomically(_spare(path), data)

    def _drop_unfinished(self, match_id: str) -> None:
        path = self.path(match_id, finished=False)
        for each in (path, _spare(path)):
            each.unlink(missing_ok=True)

    def tell(self, notice: Phrase) -> None:
        with self._lock:
            self._notices.append(notice)


def _spare(path: Path) -> Path:
    return path.with_name(f"{path.name}.good")
