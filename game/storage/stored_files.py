"""The JSON files of the data folder, as one running game holds them."""

from pathlib import Path
from typing import Any, Generic, TypeVar

from game.engine.words import Phrase
from game.storage.backup import Backup
from game.storage.merging import merged
from game.storage.store import Store, read_bytes

T = TypeVar("T")


class StoredValue(Generic[T]):
    """What one file holds. Change `value`, then save."""

    def __init__(self, store: Store[T] | None, kind: type[T], value: T | None = None) -> None:
        self.store = store
        self.value: T = value or (store.load() if store else None) or kind()

    def save(self) -> None:
        if self.store is not None:
            self.store.save(self.value)

    def refresh(self) -> None:
        """Take in what another copy of the game has saved. No screen may hold a part of `value`."""
        if self.store is not None:
            self.value = self.store.refreshed(self.value)

    def take_in(self, file: bytes, base: bytes | None) -> None:
        """Add the changes that lead from `base` to `file`. Raises `InputError`."""
        if (store := self.store) is not None:
            if store.locked:  # This raises, with the newer version's number.
                store.parse(read_bytes(store.path))
            # With no file here, what `base` holds was lost rather than deleted.
            was = store.parse(base) if base is not None and store.has_file else None
            self.value = merged(was, self.value, store.parse(file))
            self.save()


class StoredFiles:
    """Reads each file once, when it is first wanted. With no folder, nothing reaches the disk."""

    def __init__(self, folder: Path | None, backup: Backup | None = None) -> None:
        self.folder, self.backup = folder, backup or Backup()
        self._open: dict[str, StoredValue[Any]] = {}

    def open(self, name: str, kind: type[T], version: int) -> StoredValue[T]:
        """A file that is not there yet starts out as `kind()`."""
        if name not in self._open:
            store = None if self.folder is None else Store(self.folder / name, kind, version)
            self.hold(name, store, kind)
        return self._open[name]

    def hold(
        self, name: str, store: Store[T] | None, kind: type[T], value: T | None = None
    ) -> StoredValue[T]:
        """Take charge of a file, which is read unless its value is given."""
        if store is not None:
            store.backup = self.backup
        self._open[name] = StoredValue(store, kind, value)
        return self._open[name]

    def refresh(self, subfolder: str) -> None:
        """Refresh each file in a folder that has been read."""
        for name, each in self._open.items():
            if name.startswith(f"{subfolder}/"):
                each.refresh()

    def close(self, subfolder: str) -> None:
        """Let go of the files in a folder that is being deleted."""
        if self.folder is not None:
            self.backup.forget(self.folder / subfolder)
        inside = f"{subfolder}/"
        self._open = {
            name: each for name, each in self._open.items() if not name.startswith(inside)
        }

    def take_notices(self) -> list[Phrase]:
        return [notice for store in self._stores() for notice in store.take_notices()]

    def flush(self) -> None:
        """Try again whatever could not be saved."""
        for store in self._stores():
            store.flush()

    def unsaved(self) -> dict[Path, tuple[bytes, bytes | None]]:
        return {store.path: files for store in self._stores() if (files := store.unsaved())}

    def _stores(self) -> list[Store[Any]]:
        return [each.store for each in self._open.values() if each.store is not None]
