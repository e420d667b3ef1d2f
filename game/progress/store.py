"""One value in a versioned JSON file that survives a crash, a full disk and a newer release."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from game.engine.complaints import syntax_fault
from game.engine.plain_text import printable
from game.engine.reading import InputError, convert, decoded, fold
from game.engine.words import Phrase, Value, phrase
from game.progress.disk import alone_in, aside_of, spare_of, sweep, write_atomically
from game.progress.merging import merged

T = TypeVar("T")

MAX_BYTES = 16 * 1024 * 1024


class _Envelope(msgspec.Struct):
    version: Annotated[int, msgspec.Meta(ge=1)]
    data: Any = None


class _Newer(Exception):
    pass


class Store(Generic[T]):
    """Nothing here raises for the disk's sake: what the player should know goes to `notices`.

    A save writes only what has changed since this store last loaded or saved, so it keeps what
    another copy of the game has saved meanwhile (merging.py). `kind()` is the value of no file.
    """

    def __init__(self, path: Path, kind: type[T], version: int) -> None:
        self.path = path
        self.spare = spare_of(path)
        self.kind = kind
        self.version = version
        self.notices: list[Phrase] = []
        self.locked = False
        """The file holds something that this game must not overwrite."""
        self._base: bytes | None = None
        """The file as it would be if this were the only copy of the game."""
        self._unsaved: T | None = None
        self._told: set[str] = set()

    def load(self) -> T | None:
        """The stored value, or else its last good copy, or else None."""
        sweep(self.path.parent)
        try:
            value: T | None = self._decoded(_read_bytes(self.path))
        except (OSError, InputError, _Newer):
            value = None
            if os.path.lexists(self.path) or os.path.lexists(self.spare):
                try:
                    with alone_in(self.path.parent):
                        value = self._stored()
                except TimeoutError:
                    self._lock("store.unreadable")
        self._base = None if value is None else self._encoded(value)
        return value

    def save(self, value: T) -> bool:
        """Say whether it was written. A run of failures gives one notice."""
        ours = self._encoded(value)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with alone_in(self.path.parent):
                data = None if self.locked else self._with_theirs(value, ours)
                if data is None or self.locked:
                    return False
                write_atomically(self.path, data)
                self._base = ours
                write_atomically(self.spare, data)
        except OSError:
            self._unsaved = value
            self._tell("store.unwritable", folder=self.path.parent)
            return False
        self._unsaved = None
        self._told.discard(repr(_notice("store.unwritable", folder=self.path.parent)))
        return True

    def flush(self) -> None:
        """Try again, if the last save failed."""
        if self._unsaved is not None:
            self.save(self._unsaved)

    def take_notices(self) -> list[Phrase]:
        notices, self.notices = self.notices, []
        return notices

    def _encoded(self, value: T) -> bytes:
        return msgspec.json.format(msgspec.json.encode({"version": self.version, "data": value}))

    def _with_theirs(self, value: T, ours: bytes) -> bytes:
        with suppress(OSError, InputError):
            if _read_bytes(self.path) == self._base:
                return ours
        if (theirs := self._stored()) is None:
            return ours
        base = None
        with suppress(InputError):
            base = None if self._base is None else self._decoded(self._base)
        return self._encoded(merged(base, value, theirs))

    def _stored(self) -> T | None:
        """Sets aside what is damaged, and puts the good copy in its place."""
        value, damage = None, None
        for path in (self.path, self.spare):
            try:
                value = self._decoded(data := _read_bytes(path))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (OSError, _Newer) as error:
                self._lock("store.newer" if isinstance(error, _Newer) else "store.unreadable")
            except InputError as error:
                aside = self._set_aside(path)
                damage = damage or {"kept": aside, "cause": error}
                continue
            break
        if damage is not None:
            key = "files.damaged" if value is None else "files.restored"
            self.notices.append(_notice(key, file=self.path.name, **damage))
            if value is not None and not self.locked:
                with suppress(OSError):
                    write_atomically(self.path, data)
        return value

    def _decoded(self, data: bytes) -> T:
        """A person may have edited the file, so it is read as kindly as a level is."""
        text = decoded(data)
        try:
            plain = json.loads(text)
            msgspec.json.encode(plain)  # Refuses half of a surrogate pair, as a save would.
        except json.JSONDecodeError as error:
            raise syntax_fault("JSON", text, error.pos, error.msg) from None
        except (ValueError, RecursionError, OverflowError):
            raise InputError("fault.file.odd_json") from None
        if isinstance(plain, dict):
            plain = {fold(key): value for key, value in plain.items()}
        envelope = convert(plain, _Envelope)
        if envelope.version > self.version:
            raise _Newer
        strays: list[InputError] = []
        value = convert(envelope.data, self.kind, strays.append)
        if strays:
            self._tell("files.stray", file=self.path.name, cause=strays[0])
        return value

    def _lock(self, why: str) -> None:
        self._tell(why, file=self.path)
        self.locked = True

    def _tell(self, key: str, **values: object) -> None:
        if repr(notice := _notice(key, **values)) not in self._told:
            self._told.add(repr(notice))
            self.notices.append(notice)

    def _set_aside(self, path: Path) -> Path:
        try:
            return path.rename(aside_of(path))
        except OSError:
            self.locked = True
            self._tell("store.unwritable", folder=path.parent)
            return path


def _notice(key: str, **values: object) -> Phrase:
    return phrase(key, **{name: _shown(value) for name, value in values.items()})


def _shown(value: object) -> Value:
    return value.text if isinstance(value, InputError) else printable(value, 300)


def _read_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError("fault.file.too_large", mib=MAX_BYTES >> 20)
    return data
