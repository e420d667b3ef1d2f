"""The player's own mistakes, kept to be tried again. A drill needs nothing of its replay."""

from datetime import date
from typing import Annotated, Any

import msgspec

from game.engine.decisions import Move
from game.storage.merging import Rule
from game.storage.stored_files import StoredFiles, StoredValue

VERSION = 1
_TIME_ZONES = 1
"""So many days a right clock can go back, on a journey."""

_Count = Annotated[int, msgspec.Meta(ge=0, le=99_999)]


class Memory(msgspec.Struct, frozen=True):
    """How well a drill is known, in the scheduler's terms."""

    stability: Annotated[float, msgspec.Meta(ge=0.001, le=99_999)]
    difficulty: Annotated[float, msgspec.Meta(ge=1, le=10)]


class Slip(msgspec.Struct):
    """A decision, and how it was answered. What the coach thinks of it is worked out afresh."""

    seat: Annotated[int, msgspec.Meta(ge=0, le=1)]
    snapshot: Any
    answers: tuple[Move, ...]
    """Those that lead from the snapshot to the decision."""
    played: Annotated[tuple[tuple[str, Move], ...], msgspec.Meta(min_length=1)]
    """The kind and the move of the player's answer, and of their others in that turn."""


class Drill(msgspec.Struct, frozen=True):
    game: str
    turn: _Count
    topic: str
    lineups: tuple[tuple[str, ...], tuple[str, ...]]
    """The player's goddesses or deck, and the opponent's."""
    slip: str
    """A `Slip` as JSON, which only a drill that is played need read. Empty once it is retired."""
    seen: date
    """When it was made, or last tried."""
    interval: _Count = 1
    """So many days later it is due."""
    tries: _Count = 0
    memory: Memory | None = None

    @property
    def is_retired(self) -> bool:
        return not self.slip

    def days_left(self, today: date) -> int:
        """One that was last seen in the future is due, or a wrong clock would hide it for years."""
        passed = (today - self.seen).days
        return 0 if passed < -_TIME_ZONES else max(0, self.interval - passed)


_further = Rule(lambda base, ours, theirs: max(ours, theirs, key=lambda d: (d.is_retired, d.tries)))


class SavedDrills(msgspec.Struct):
    drills: Annotated[dict[str, Drill], _further] = {}
    """By the deal, the seat and the turn. A retired one stays, or a review would bring it back."""

    def live(self, today: date) -> dict[str, Drill]:
        """The soonest due first."""
        kept = (each for each in self.drills.items() if not each[1].is_retired)
        return dict(sorted(kept, key=lambda each: (each[1].days_left(today), each[1].interval)))

    def due(self, today: date) -> list[str]:
        return [key for key, drill in self.live(today).items() if not drill.days_left(today)]


def stored_drills(files: StoredFiles) -> StoredValue[SavedDrills]:
    return files.open("drills.json", SavedDrills, VERSION)


def fresh_drills(files: StoredFiles) -> StoredValue[SavedDrills]:
    """With what another copy of the game has saved."""
    stored = stored_drills(files)
    stored.refresh()
    return stored
