"""All that one running game keeps on disk, and what of it the disk has yet to take."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.words import Phrase
from game.storage.backup import Backup
from game.storage.matches import MatchShelf
from game.storage.profile import Profile
from game.storage.store import Store
from game.storage.stored_files import StoredFiles

if TYPE_CHECKING:
    from game.storage.rescue import Rescue

_POLL_SECONDS = 1.0
_FIRST_POLL = 0.25  # The first frames come first.
_FIRST_RETRY, _LAST_RETRY = 2.0, 120.0


class DataFolder:
    def __init__(self, profile: Profile, store: Store[Profile] | None) -> None:
        """With no store, nothing is written to disk."""
        self.path = store.path.parent if store else None
        self.backup = Backup(self.path)
        self.files = StoredFiles(self.path, self.backup)
        self.profile = self.files.hold("profile.json", store, Profile, profile)
        self.matches = MatchShelf(self.path, self.files)
        self.rescues: list[Rescue] = []
        """The folders elsewhere that hold unsaved work. New work goes to the last."""
        self._to_poll = _FIRST_POLL
        self._to_retry = self._between_retries = _FIRST_RETRY

    @property
    def has_unsaved(self) -> bool:
        return bool(self.files.unsaved() or self.matches.is_failing or self.backup.owed())

    def update(self, dt: float) -> None:
        """A refused save is tried again, ever less often, since a try may stall a frame."""
        self._to_poll -= dt
        if self._to_poll > 0:
            return
        self._to_poll = _POLL_SECONDS
        self.backup.poll()
        if not self.has_unsaved:
            self._to_retry = self._between_retries = _FIRST_RETRY
            self._prune_rescues()
        elif (left := self._to_retry - _POLL_SECONDS) > 0:
            self._to_retry = left
        else:
            self._to_retry = self._between_retries = min(2 * self._between_retries, _LAST_RETRY)
            self.flush()

    def flush(self) -> None:
        """Write all that has not reached the disk, if the disk will have it now."""
        self.backup.restore()
        self.matches.flush()
        self.files.flush()
        self._prune_rescues()

    def secure(self) -> bool:
        """Flush, and say whether all is now on a disk: here, or in the player's other folder."""
        self.flush()
        if not self.has_unsaved:
            return True
        if not self.rescues:
            return False
        try:
            self.rescues[-1].write(self)
        except OSError:
            return False
        self._prune_rescues()
        return True

    def take_notices(self) -> list[Phrase]:
        return self.backup.take_notices() + self.files.take_notices() + self.matches.take_notices()

    def _prune_rescues(self) -> None:
        self.rescues = [each for each in self.rescues if each.prune(self)]

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.path or Path()).as_posix()
