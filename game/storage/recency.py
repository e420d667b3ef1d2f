"""The order in which games were last played, even if the clock has been put back."""

from collections.abc import Callable, Iterable
from typing import Annotated

import msgspec

from game.storage.merging import highest
from game.storage.series import stored_series
from game.storage.stored_files import StoredFiles, StoredValue

VERSION = 1
_STEP = 0.001


class Ranks(msgspec.Struct):
    ranks: Annotated[dict[str, Annotated[float, msgspec.Meta(ge=0, le=10**11)]], highest] = {}
    """By the id of a match or series that was saved while the clock was behind an earlier save."""


class Recency:
    """A game's rank is the time of its save, or else just above that of the save before."""

    def __init__(self, files: StoredFiles, match_times: Callable[[], Iterable[float]]) -> None:
        self._files, self._match_times = files, match_times
        self._highest: float | None = None

    def rank(self, name: str, saved_at: float) -> float:
        """The later game has the higher."""
        return max(saved_at, self._stored.value.ranks.get(name, 0.0))

    def touch(self, now: float, *names: str) -> None:
        """These matches or series are being saved."""
        ranks = self._stored.value.ranks
        if self._highest is None:
            series = (each.saved_at for each in stored_series(self._files).value.series)
            self._highest = max((0.0, *ranks.values(), *series, *self._match_times()))
        if now >= self._highest:
            self._highest = now
        elif any(ranks.get(name) != self._highest for name in names):
            self._highest += _STEP
            ranks.update(dict.fromkeys(names, self._highest))
            self._stored.save()

    def forget(self, name: str) -> None:
        if self._stored.value.ranks.pop(name, None) is not None:
            self._stored.save()

    @property
    def _stored(self) -> StoredValue[Ranks]:
        return self._files.open("order.json", Ranks, VERSION)
