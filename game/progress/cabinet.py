"""The JSON files of the data folder, as one running game holds them."""

from pathlib import Path
from typing import Any, Generic, TypeVar

from game.engine.words import Phrase
from game.progress.store import Store

T = TypeVar("T")


class Kept(Generic[T]):
    """What one file holds. Change `value`, then save."""

    def __init__(self, store: Store[T] | None, kind: type[T]) -> None:
        self.store = store
        self.value: T = (store.load() if store else None) or kind()

    def save(self) -> None:
        if self.store is not None:
            self.store.save(self.value)


class Cabinet:
    """Reads each file once, when it is first wanted. With no folder, nothing reaches the disk."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._open: dict[str, Kept[Any]] = {}

    def open(self, name: str, kind: type[T], version: int) -> Kept[T]:
        """A file that is not there yet starts out as `kind()`."""
        if name not in self._open:
            store = None if self.folder is None else Store(self.folder / name, kind, version)
            self._open[name] = Kept(store, kind)
        return self._open[name]

    def close(self, subfolder: str) -> None:
        """Let go of the files in a folder that is being deleted."""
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

    def _stores(self) -> list[Store[Any]]:
        return [each.store for each in self._open.values() if each.store is not None]
