"""A few figures from each review, and how a player's habits change over their games."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

import msgspec

from game.storage.stored_files import StoredFiles, StoredValue

VERSION = 1
RECENT = 5
"""So many of the latest games are set against those before them."""
_EARLIER = 15
_FEWEST = 2
"""With fewer games than this on either side, nothing is said of a change."""

_Count = Annotated[int, msgspec.Meta(ge=0, le=99_999)]
Change = Literal["growing", "steady", "unknown", "fading", "gone"]
_WORST_FIRST: tuple[Change, ...] = ("growing", "steady", "unknown", "fading", "gone")


class ReviewSummary(msgspec.Struct, frozen=True):
    accuracy: Annotated[float, msgspec.Meta(ge=0, le=1)] | None
    turns: _Count
    """The player's own."""
    mistakes: _Count
    habits: dict[str, _Count]
    """By a habit's id, the number of turns in which it showed."""


class SavedReviews(msgspec.Struct):
    reviews: dict[str, dict[Literal["a", "b"], ReviewSummary]] = {}
    """By the id of the match, and the seat."""


def stored_reviews(files: StoredFiles) -> StoredValue[SavedReviews]:
    return files.open("reviews.json", SavedReviews, VERSION)


def keep_review(files: StoredFiles, match_id: str, seat: int, summary: ReviewSummary) -> None:
    stored = stored_reviews(files)
    stored.value.reviews.setdefault(match_id, {})["b" if seat else "a"] = summary
    stored.save()


def kept_review(files: StoredFiles, match_id: str, seat: int) -> ReviewSummary | None:
    return stored_reviews(files).value.reviews.get(match_id, {}).get("b" if seat else "a")


def forget_reviews(files: StoredFiles, match_id: str) -> None:
    stored = stored_reviews(files)
    if stored.value.reviews.pop(match_id, None) is not None:
        stored.save()


class Trend(NamedTuple):
    habit: str
    counts: tuple[int, ...]
    """For each game, the oldest first, the turns in which it showed."""
    change: Change


def trends(summaries: Sequence[ReviewSummary]) -> list[Trend]:
    """From reviews with the oldest first. The habits that most need work come first."""
    games = summaries[-RECENT - _EARLIER :]
    split = len(games) - min(RECENT, len(games) // 2)
    found = [
        Trend(
            habit,
            tuple(each.habits.get(habit, 0) for each in games),
            _change(habit, games[:split], games[split:]),
        )
        for habit in sorted({habit for each in games for habit, n in each.habits.items() if n})
    ]
    return sorted(found, key=lambda each: (_WORST_FIRST.index(each.change), -sum(each.counts)))


def _change(habit: str, earlier: Sequence[ReviewSummary], later: Sequence[ReviewSummary]) -> Change:
    """By the share of the player's turns in which it showed, since games differ in length."""
    if len(later) < _FEWEST:
        return "unknown"
    was, now = (
        sum(each.habits.get(habit, 0) for each in games) / max(1, sum(g.turns for g in games))
        for games in (earlier, later)
    )
    if not now:
        return "gone"
    return "fading" if now <= was * 2 / 3 else "growing" if now >= was * 3 / 2 else "steady"
