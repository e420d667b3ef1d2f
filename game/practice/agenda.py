"""What Training has waiting. The title reads this, so it loads no game and no rating library."""

from collections.abc import Collection
from datetime import date
from itertools import count, takewhile
from typing import NamedTuple

from game.ai.ratings import level_ratings
from game.storage.drills import stored_drills
from game.storage.stored_files import StoredFiles
from game.storage.training import puzzle_rating_of, stored_progress


class Agenda(NamedTuple):
    drills_due: int
    daily_done: bool
    streak: int
    """Days in a row with the daily puzzle done. Today does not break it until it is over."""
    puzzles_tried: int
    puzzle_rating: int | None


def agenda(files: StoredFiles, today: date) -> Agenda:
    progress = stored_progress(files).value
    return Agenda(
        drills_due=len(stored_drills(files).value.due(today)),
        daily_done=today in progress.daily,
        streak=_streak({day.toordinal() for day in progress.daily}, today.toordinal()),
        puzzles_tried=len(progress.plays),
        puzzle_rating=progress.ratings.get(puzzle_rating_of("sakura")),
    )


def duel_rating(files: StoredFiles, game: str) -> int | None:
    """None until a duel has counted."""
    return stored_progress(files).value.ratings.get(game)


def suited_level(files: StoredFiles, game: str) -> str:
    """The rival's level that is nearest to an even match. Without a rating, the weakest."""
    own, levels = duel_rating(files, game) or 0, level_ratings(game)
    return min(levels, key=lambda level: abs(levels[level] - own))


def _streak(days: Collection[int], today: int) -> int:
    last = today if today in days else today - 1
    return sum(1 for _ in takewhile(days.__contains__, count(last, -1)))
