"""The named profiles of the solo campaigns. Each has a folder, with a file for each mode."""

import shutil
from contextlib import suppress
from typing import Annotated, TypeVar

import msgspec

from game.storage import merging
from game.storage.stored_files import StoredFiles, StoredValue

T = TypeVar("T")

VERSION = 1
MAX_PROFILES = 8

_Number = Annotated[int, msgspec.Meta(ge=1, le=999_999_999)]


class SoloProfile(msgspec.Struct):
    number: _Number
    name: str = ""
    """As typed. It is only ever text."""


class Roster(msgspec.Struct):
    solo_profiles: Annotated[list[SoloProfile], merging.keyed("number")] = msgspec.field(
        default_factory=list, name="travellers"
    )
    current: _Number = 1
    highest: Annotated[_Number, merging.highest] = 1
    """No number is given twice, so a new profile never meets what a deleted one left."""


class SoloProfiles:
    """There is always at least one."""

    def __init__(self, files: StoredFiles) -> None:
        self._files, self._folder = files, files.folder
        self._roster = files.open("profiles.json", Roster, VERSION)
        self._ensure_one()

    @property
    def all(self) -> list[SoloProfile]:
        return self._roster.value.solo_profiles

    @property
    def current(self) -> SoloProfile:
        return self.find(self._roster.value.current) or self.all[0]

    def find(self, number: int) -> SoloProfile | None:
        return next((each for each in self.all if each.number == number), None)

    def pick(self, solo_profile: SoloProfile) -> None:
        self._roster.value.current = solo_profile.number
        self._roster.save()

    def create(self, name: str) -> SoloProfile:
        roster = self._roster.value
        taken = [roster.highest, *self._numbers_on_disk(), *(each.number for each in self.all)]
        roster.highest = max(taken) + 1
        self.all.append(SoloProfile(roster.highest, name))
        with suppress(OSError):  # Another copy of the game must not take the same number.
            if self._folder is not None:
                (self._folder / "profiles" / str(roster.highest)).mkdir(parents=True)
        self.pick(self.all[-1])
        return self.current

    def rename(self, solo_profile: SoloProfile, name: str) -> None:
        solo_profile.name = name
        self._roster.save()

    def delete(self, solo_profile: SoloProfile) -> None:
        """The last one gives way to a new, empty one."""
        if len(self.all) == 1:
            self.create("")
        self.all.remove(solo_profile)
        self._roster.value.highest = max(self._roster.value.highest, solo_profile.number)
        self._files.close(f"profiles/{solo_profile.number}")
        self.pick(self.current)
        if self._folder is not None:
            shutil.rmtree(self._folder / "profiles" / str(solo_profile.number), ignore_errors=True)

    def refresh(self) -> None:
        """Take in what another copy of the game has saved, but for which profile it is using."""
        current = self._roster.value.current
        self._roster.refresh()
        self._roster.value.current = current
        self._files.refresh("profiles")
        self._ensure_one()

    def part(
        self, name: str, kind: type[T], version: int, of: SoloProfile | None = None
    ) -> StoredValue[T]:
        """The file `name` of the current profile, or of another. It starts out as `kind()`."""
        return self._files.open(
            f"profiles/{(of or self.current).number}/{name}.json", kind, version
        )

    def _ensure_one(self) -> None:
        if not self.all:  # The names may have been lost while the progress was not.
            self.all.extend(SoloProfile(number) for number in self._numbers_on_disk() or [1])
            if self._roster.store is not None:
                self._roster.store.assume(self._roster.value)

    def _numbers_on_disk(self) -> list[int]:
        with suppress(OSError):
            if self._folder is not None:
                names = (path.name for path in (self._folder / "profiles").iterdir())
                plain = (name for name in names if name.isascii() and name.isdecimal())
                return sorted(int(name) for name in plain if name[0] != "0" and len(name) < 9)
        return []
