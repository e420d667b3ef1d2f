"""The series that are under way, and who last sat down to one."""

from typing import Annotated

import msgspec

from game.engine.clocks import TimeControl
from game.storage.merging import Rule, keyed
from game.storage.seating import Player, Seating
from game.storage.stored_files import StoredFiles, StoredValue

VERSION = 1


class SeriesSetup(msgspec.Struct, frozen=True):
    """What the players agreed on before the series."""

    format: str
    players: tuple[Player, ...]
    open_hands: bool = False
    passed_round: bool = False
    clock: TimeControl | None = None
    """These three are handed on to the `Seating` of each duel."""


class Series(msgspec.Struct):
    id: str
    setup: SeriesSetup = msgspec.field(name="terms")
    seed: int
    saved_at: float = 0
    answers: dict[str, list[str]] = {}
    """By the key of the task answered."""
    drafts: dict[str, list[str]] = {}
    """The cards of a deck that is still being built, by its task's key."""
    matches: dict[str, str] = {}
    """The id of the saved match of each duel that has begun, by its task's key."""

    def under_way(self) -> dict[str, str]:
        """Those of `matches` whose result has not been written down."""
        return {key: each for key, each in self.matches.items() if key not in self.answers}


def _further(base: Series | None, ours: Series, theirs: Series) -> Series:
    """A copy of the game that was left behind must not undo the results of the other."""
    return theirs if len(theirs.answers) > len(ours.answers) else ours


class SavedSeries(msgspec.Struct):
    series: Annotated[list[Series], keyed("id", Rule(_further))] = []
    last_setup: SeriesSetup | None = msgspec.field(default=None, name="last_terms")
    last_seating: Seating | None = None
    """The two who last played Play Spirit, and what they agreed."""

    def find(self, name: str) -> Series | None:
        return next((each for each in self.series if each.id == name), None)

    def awaited(self) -> dict[str, str]:
        """By the id of each match that a series waits for, the id of that series."""
        return {match: each.id for each in self.series for match in each.under_way().values()}


def stored_series(files: StoredFiles) -> StoredValue[SavedSeries]:
    return files.open("series.json", SavedSeries, VERSION)
