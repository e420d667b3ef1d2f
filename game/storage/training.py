"""What a player has done in Training: rated results, puzzles played, and the daily puzzles.

Ratings are worked out from the results, so those of two copies of the game add up.
"""

from datetime import date
from typing import Annotated, Literal

import msgspec

from game.storage.merging import Rule, highest, tally
from game.storage.stored_files import StoredFiles, StoredValue

VERSION = 1

Count = Annotated[int, msgspec.Meta(ge=0, le=999_999_999)]
Points = Annotated[int, msgspec.Meta(ge=-9999, le=9999)]
Outcome = Literal["lost", "drawn", "won"]
Standing = Literal["fair", "hinted", "unmeasured"]


class RatedResult(msgspec.Struct, frozen=True):
    number: Count
    """Its place among the results of its rating. The clock has no say in their order."""
    day: date
    opponent: Points
    """The rating that the puzzle or the rival's level had then."""
    outcome: Outcome


_first = Rule(lambda base, ours, theirs: min(ours, theirs, key=lambda r: (r.number, r.outcome)))
_spoilt = Rule(lambda base, ours, theirs: theirs if ours == "fair" else ours)


class Progress(msgspec.Struct):
    results: Annotated[dict[str, dict[str, RatedResult]], _first] = {}
    """By the rating's name, and then by the puzzle's id or the duel's deal."""
    ratings: dict[str, Points] = {}
    """As last worked out, so that the title need not."""
    plays: Annotated[dict[str, Count], tally] = {}
    """How often each puzzle has been played."""
    solved: Annotated[dict[str, bool], highest] = {}
    """The puzzles that have been solved with no slip and no help, at any visit."""
    daily: dict[date, str] = {}
    """The puzzle of each day on which it was finished."""
    duels: Annotated[dict[str, Standing], _spoilt] = {}
    """By its deal, each duel under way that began as a rated one."""


def puzzle_rating_of(game: str) -> str:
    """The name of a game's puzzle rating. Its duel rating has the game's own name."""
    return f"{game}-puzzles"


def stored_progress(files: StoredFiles) -> StoredValue[Progress]:
    return files.open("training.json", Progress, VERSION)


def fresh_progress(files: StoredFiles) -> StoredValue[Progress]:
    """With what another copy of the game has saved, so that nothing counts twice."""
    stored = stored_progress(files)
    stored.refresh()
    return stored
