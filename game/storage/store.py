"""One value in a versioned JSON file that survives a crash, a full disk and a newer release."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from game.engine.parser_errors import syntax_fault
from game.engine.plain_text import printable
from game.engine.reading import InputError, convert, decoded, fold
from game.engine.words import Phrase, Value, phrase
from game.storage.backup import Backup
from game.storage.disk import (
    alone_in,
    aside_of,
    patiently,
    read_at_most,
    spare_of,
    sweep,
    write_atomically,
)
from game.storage.merging import merged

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
        """The file is a newer version's, which this game must not overwrite."""
        self.backup = Backup()
        self._base: bytes | None = None
        """The file as it would be if this were the only copy of the game."""
        self._unsaved: T | None = None
        self._told: set[str] = set()

    @property
    def has_file(self) -> bool:
        return os.path.lexists(self.path) or os.path.lexists(self.spare)

    def load(self) -> T | None:
        """The stored value, or else its last good copy, or else None."""
        self.backup.restore(again=False)
        sweep(self.path.parent)
        try:
            value: T | None = self._decoded(read_bytes(self.path))
        except (OSError, InputError, _Newer):
            value = self._salvaged() if self.has_file else None
        if value is None and (owed := self.backup.owed().get(self.path)):
            with suppress(InputError):
                value = self.parse(owed)
        self._base = None if value is None else self._encoded(value)
        return value

    def assume(self, value: T) -> None:
        """A value that stands in for a missing one is no change of the player's."""
        self._base = self._encoded(value)

    def save(self, value: T) -> bool:
        """Say whether it was written. A run of failures gives one notice."""
        if self.locked:
            return False
        ours = self._encoded(value)
        self.backup.restore()
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with alone_in(self.path.parent):
                data = self._with_theirs(value, ours)
                write_atomically(self.path, data)
                self._base = ours
                self.backup.note(self.path, data)
                write_atomically(self.spare, data)
                self.backup.note(self.spare, data)
        except _Newer:
            self._lock()
            return False
        except OSError:
            self._unsaved = value
            self._tell("store.unwritable", folder=self.path.parent)
            return False
        self._unsaved = None
        self._told.discard(repr(_notice("store.unwritable", folder=self.path.parent)))
        return True

    def refreshed(self, value: T) -> T:
        """The value with what another copy of the game has saved since. Nothing is written."""
        try:
            if (data := read_bytes(self.path)) == self._base:
                return value
            theirs = self.parse(data)
            base = None if self._base is None else self.parse(self._base)
        except (OSError, InputError):  # The next save deals with it.
            return value
        joined: T = merged(base, value, theirs)
        self._base = self._encoded(theirs)
        if self._unsaved is not None:
            self._unsaved = joined
        return joined

    def flush(self) -> None:
        """Try again, if the last save failed."""
        if self._unsaved is not None:
            self.save(self._unsaved)

    def unsaved(self) -> tuple[bytes, bytes | None] | None:
        """The file that could not be written, and the file that its changes were made to."""
        return None if self._unsaved is None else (self._encoded(self._unsaved), self._base)

    def parse(self, data: bytes) -> T:
        """The value in a file of this kind. Raises `InputError`."""
        try:
            return self._decoded(data)
        except _Newer as newer:
            version = newer.args[0]
            raise InputError("fault.record.newer", version=version, most=self.version) from None

    def take_notices(self) -> list[Phrase]:
        notices, self.notices = self.notices, []
        return notices

    def _encoded(self, value: T) -> bytes:
        return msgspec.json.format(msgspec.json.encode({"version": self.version, "data": value}))

    def _with_theirs(self, value: T, ours: bytes) -> bytes:
        with suppress(OSError, InputError):
            if read_bytes(self.path) == self._base:
                return ours
        if (theirs := self._stored()) is None:
            return ours
        base = None
        with suppress(InputError):
            base = None if self._base is None else self._decoded(self._base)
        return self._encoded(merged(base, value, theirs))

    def _salvaged(self) -> T | None:
        """If the disk is in the way, the good copy serves, and the next save looks again."""
        try:
            with alone_in(self.path.parent):
                return self._stored()
        except _Newer:
            self._lock()
        except OSError:
            with suppress(OSError, InputError):
                return self.parse(read_bytes(self.spare))
            self._tell("store.unreadable", file=self.path)
        return None

    def _stored(self) -> T | None:
        """Sets aside what is damaged, and puts the good copy in its place.

        Raises `OSError` if that cannot be done now, and `_Newer` for a newer version's file.
        """
        value, damage = None, None
        for path in (self.path, self.spare):
            try:
                value = self._decoded(data := read_bytes(path))
            except (FileNotFoundError, NotADirectoryError):
                continue
            except InputError as error:
                aside = self._set_aside(path, error)
                damage = damage or {"kept": aside, "cause": error}
                continue
            break
        if damage is not None:
            key = "files.damaged" if value is None else "files.restored"
            self.notices.append(_notice(key, file=self.path.name, **damage))
            if value is not None:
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
            raise _Newer(envelope.version)
        strays: list[InputError] = []
        value = convert(envelope.data, self.kind, strays.append)
        if strays:
            self._tell("files.stray", file=self.path.name, cause=strays[0])
        return value

    def _lock(self) -> None:
        self._tell("store.newer", file=self.path)
        self.locked, self._unsaved = True, None

    def _tell(self, key: str, **values: object) -> None:
        if repr(notice := _notice(key, **values)) not in self._told:
            self._told.add(repr(notice))
            self.notices.append(notice)

    def _set_aside(self, path: Path, damage: InputError) -> Path:
        self.backup.forget(path)
        try:
            return patiently(lambda: path.rename(aside_of(path)))
        except OSError:
            self._tell("files.left_damaged", file=path.name, cause=damage)
            raise


def _notice(key: str, **values: object) -> Phrase:
    return phrase(key, **{name: _shown(value) for name, value in values.items()})


def _shown(value: object) -> Value:
    return value.text if isinstance(value, InputError) else printable(value, 300)


def read_bytes(path: Path) -> bytes:
    data = read_at_most(path, MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError("fault.file.too_large", mib=MAX_BYTES >> 20)
    return data
