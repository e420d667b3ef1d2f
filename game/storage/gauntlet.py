"""What a profile keeps of the Gauntlet: the run in progress, and its records."""

from typing import Annotated

import msgspec

from game.campaigns.gauntlet.runs import Choices, Run, Seed
from game.storage.merging import Rule, pooled, tally

VERSION = 2
RECORDS_KEPT = 20
"""For each gauntlet, so many of the best records stay, and so many of the latest."""

_Count = Annotated[int, msgspec.Meta(ge=0, le=10**9)]


class Record(msgspec.Struct, frozen=True):
    gauntlet: str
    seed: Seed
    day: Annotated[str, msgspec.Meta(pattern=r"\A[0-9]{4}-[0-9]{2}-[0-9]{2}\Z")]
    goddesses: tuple[str, ...]
    wins: _Count
    stages: _Count
    score: _Count


def _further(base: Choices | None, ours: Choices, theirs: Choices) -> Choices:
    """A copy of the game that was left behind in a run must not undo the results of the other."""
    same_run = (ours.gauntlet, ours.seed) == (theirs.gauntlet, theirs.seed)
    return theirs if same_run and len(theirs.duels) > len(ours.duels) else ours


class GauntletBook(msgspec.Struct):
    run: Annotated[Choices | None, Rule(_further)] = None
    """It stays after its end, until its ending has been seen."""
    records: Annotated[list[Record], pooled] = []
    runs: Annotated[_Count, tally] = 0
    clears: Annotated[_Count, tally] = 0

    def best(self, gauntlet: str, seed: str | None = None) -> list[Record]:
        """The highest first, and of equals the earliest."""
        found = (r for r in self.records if r.gauntlet == gauntlet and seed in (None, r.seed))
        return sorted(found, key=lambda record: -record.score)

    def enter(self, run: Run, day: str) -> None:
        """Note a run that has ended, or is being given up."""
        name, stages = run.gauntlet.id, len(run.gauntlet.stages)
        self.runs += 1
        self.clears += run.cleared
        self.records.append(
            Record(name, run.seed, day, run.choices.goddesses, run.wins, stages, run.score)
        )
        latest = [record for record in self.records if record.gauntlet == name][-RECORDS_KEPT:]
        kept = set(map(id, (*latest, *self.best(name)[:RECORDS_KEPT])))
        self.records = [r for r in self.records if r.gauntlet != name or id(r) in kept]
