"""Which puzzle comes next, and what a try at it counts for."""

from collections.abc import Collection, Sequence
from datetime import date
from hashlib import sha256

from game.lessons.mined.listing import Listed
from game.practice.ratings import Change, book, current
from game.storage.stored_files import StoredFiles
from game.storage.training import Outcome, Progress, fresh_progress, puzzle_rating_of

_SCATTER = 100
"""Points of rating within which the choice is left to chance."""
_STALE = 300
"""Each play of a puzzle, and having solved it, put it so many points further off."""


def next_puzzle(
    puzzles: Sequence[Listed], progress: Progress, avoid: Collection[str] = ()
) -> Listed:
    """Of one game's. It stays the same until it has been tried, so leaving swaps nothing."""
    own, played = current(progress, puzzle_rating_of(puzzles[0].game)), sum(progress.plays.values())

    def distance(puzzle: Listed) -> tuple[bool, float]:
        stale = progress.plays.get(puzzle.id, 0) + progress.solved.get(puzzle.id, False)
        luck = _scrambled(f"{puzzle.id} {played}") % _SCATTER
        return puzzle.id in avoid, abs(puzzle.rating - own.mean) + _STALE * stale + luck

    return min(puzzles, key=distance)


def daily_puzzle(puzzles: Sequence[Listed], day: date) -> Listed:
    """The days go round all the puzzles, in an order that depends on their ids alone."""
    return sorted(puzzles, key=lambda each: _scrambled(each.id))[day.toordinal() % len(puzzles)]


def is_rated(progress: Progress, puzzle: Listed) -> bool:
    """Only the first try at a puzzle is."""
    return puzzle.id not in progress.results.get(puzzle_rating_of(puzzle.game), ())


def note_puzzle(files: StoredFiles, puzzle: Listed, today: date, *, solved: bool) -> Change | None:
    stored = fresh_progress(files)
    progress, name = stored.value, puzzle_rating_of(puzzle.game)
    progress.plays[puzzle.id] = progress.plays.get(puzzle.id, 0) + 1
    if solved:
        progress.solved[puzzle.id] = True
    outcome: Outcome = "won" if solved else "lost"
    change = book(progress, name, puzzle.id, puzzle.rating, outcome, today)
    stored.save()
    return change


def note_daily(files: StoredFiles, puzzle: Listed, day: date) -> None:
    stored = fresh_progress(files)
    stored.value.daily[day] = puzzle.id
    stored.save()


def _scrambled(text: str) -> int:
    return int.from_bytes(sha256(text.encode()).digest()[:8])
