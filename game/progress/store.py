"""One value in a versioned JSON file that survives a crash, a full disk and a newer release."""

import os
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from game.engine.words import Phrase, phrase

T = TypeVar("T")

MAX_BYTES = 16 * 1024 * 1024
_DAMAGE = (msgspec.MsgspecError, ValueError, RecursionError)


class _Envelope(msgspec.Struct):
    version: int
    data: msgspec.Raw = msgspec.Raw(b"null")


class Store(Generic[T]):
    """Nothing here raises for the disk's sake: what the player should know goes to `notices`."""

    def __init__(self, path: Path, kind: type[T], version: int) -> None:
        self.path = path
        self.spare = path.with_name(f"{path.name}.good")
        self.kind = kind
        self.version = version
        self.notices: list[Phrase] = []
        self.locked = False
        """The file holds something that this game must not overwrite."""
        self._failing = False

    def load(self) -> T | None:
        """The stored value, or else its last good copy, or else None."""
        kept = value = None
        for path in (self.path, self.spare):
            try:
                value = self._read(path)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError:
                self._lock("store.unreadable")
            except _DAMAGE:
                aside = self._set_aside(path)
                kept = kept or aside
                continue
            break
        if kept is not None:
            key = "store.damaged" if value is None else "store.restored"
            self.notices.append(phrase(key, file=self.path.name, kept=str(kept)))
        return value

    def save(self, value: T) -> bool:
        """Say whether it was written. A run of failures gives one notice."""
        if not self.locked:
            with suppress(OSError, *_DAMAGE):
                self._open(self.path)  # A newer release may have written since the load.
        if self.locked:
            return False
        data = msgspec.json.format(msgspec.json.encode({"version": self.version, "data": value}))
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, data)
            write_atomically(self.spare, data)
        except OSError:
            if not self._failing:
                self.notices.append(phrase("store.unwritable", folder=str(self.path.parent)))
            self._failing = True
        else:
            self._failing = False
        return not self._failing

    def take_notices(self) -> list[Phrase]:
        notices, self.notices = self.notices, []
        return notices

    def _read(self, path: Path) -> T | None:
        data = self._open(path)
        return None if data is None else msgspec.json.decode(data, type=self.kind)

    def _open(self, path: Path) -> msgspec.Raw | None:
        with path.open("rb") as file:
            envelope = msgspec.json.decode(file.read(MAX_BYTES), type=_Envelope)
        if envelope.version > self.version:
            self._lock("store.newer")
            return None
        return envelope.data

    def _lock(self, why: str) -> None:
        if not self.locked:
            self.notices.append(phrase(why, file=str(self.path)))
        self.locked = True

    def _set_aside(self, path: Path) -> Path:
        names = (path.with_name(f"{path.name}.damaged-{n}") for n in count(1))
        try:
            return path.rename(next(name for name in names if not name.exists()))
        except OSError:
            self.locked = True
            self.notices.append(phrase("store.unwritable", folder=str(path.parent)))
            return path


def write_atomically(path: Path, data: bytes) -> None:
    """Whenever the process dies, `path` holds either all its old bytes or all the new."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".tmp")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
