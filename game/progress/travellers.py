"""The named profiles of the solo campaigns. Each has a folder, with a file for each mode."""

import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from game.progress import merging
from game.progress.store import Store

T = TypeVar("T")

VERSION = 1
MAX_TRAVELLERS = 8

_Number = Annotated[int, msgspec.Meta(ge=1, le=999_999_999)]


class Traveller(msgspec.Struct):
    number: _Number
    name: str = ""
    """As typed. It is only ever text."""


class _Roster(msgspec.Struct):
    travellers: Annotated[list[Traveller], merging.keyed("number")] = []
    current: _Number = 1
    highest: Annotated[_Number, merging.highest] = 1
    """No number is given twice, so a new profile never meets what a deleted one left."""


class Part(Generic[T]):
    """What one mode keeps for one profile. Change `value`, then save."""

    def __init__(self, store: Store[T] | None, kind: type[T]) -> None:
        self._store = store
        self.value: T = (store.load() if store else None) or kind()

    def save(self) -> None:
        if self._store is not None:
            self._store.save(self.value)


class Travellers:
    """There is always at least one. With no folder, nothing is written to disk."""

    def __init__(self, folder: Path | None, opened: Callable[[Store[Any]], object]) -> None:
        """`opened` is handed each store, for the notices that it may have."""
        self._folder, self._opened = folder, opened
        self._parts: dict[tuple[int, str], Part[Any]] = {}
        self._roster = self._open("profiles.json", _Roster, VERSION)
        if not self.all:  # The names may have been lost while the progress was not.
            self.all.extend(Traveller(number) for number in self._numbers_on_disk() or [1])

    @property
    def all(self) -> list[Traveller]:
        return self._roster.value.travellers

    @property
    def current(self) -> Traveller:
        return self.find(self._roster.value.current) or self.all[0]

    def find(self, number: int) -> Traveller | None:
        return next((each for each in self.all if each.number == number), None)

    def pick(self, traveller: Traveller) -> None:
        self._roster.value.current = traveller.number
        self._roster.save()

    def create(self, name: str) -> Traveller:
        roster = self._roster.value
        taken = [roster.highest, *self._numbers_on_disk(), *(each.number for each in self.all)]
        roster.highest = max(taken) + 1
        self.all.append(Traveller(roster.highest, name))
        with suppress(OSError):  # Another copy of the game must not take the same number.
            if self._folder is not None:
                (self._folder / "profiles" / str(roster.highest)).mkdir(parents=True)
        self.pick(self.all[-1])
        return self.current

    def rename(self, traveller: Traveller, name: str) -> None:
        traveller.name = name
        self._roster.save()

    def delete(self, traveller: Traveller) -> None:
        """The last one gives way to a new, empty one."""
        if len(self.all) == 1:
            self.create("")
        self.all.remove(traveller)
        self._roster.value.highest = max(self._roster.value.highest, traveller.number)
        self._parts = {key: part for key, part in self._parts.items() if key[0] != traveller.number}
        self.pick(self.current)
        if self._folder is not None:
            shutil.rmtree(self._folder / "profiles" / str(traveller.number), ignore_errors=True)

    def part(self, name: str, kind: type[T], version: int, of: Traveller | None = None) -> Part[T]:
        """The file `name` of the current profile, or of another. It starts out as `kind()`."""
        key = (of or self.current).number, name
        if key not in self._parts:
            self._parts[key] = self._open(f"profiles/{key[0]}/{name}.json", kind, version)
        return self._parts[key]

    def _open(self, name: str, kind: type[T], version: int) -> Part[T]:
        store = None if self._folder is None else Store(self._folder / name, kind, version)
        if store is not None:
            self._opened(store)
        return Part(store, kind)

    def _numbers_on_disk(self) -> list[int]:
        with suppress(OSError):
            if self._folder is not None:
                names = (path.name for path in (self._folder / "profiles").iterdir())
                plain = (name for name in names if name.isascii() and name.isdecimal())
                return sorted(int(name) for name in plain if name[0] != "0" and len(name) < 9)
        return []
