"""How many games wait to be continued, found without loading any game's rules."""

from typing import TYPE_CHECKING

from game.client.series.keeping import saved_series
from game.progress.match_files import Summary

if TYPE_CHECKING:
    from game.client.app import App


def count_unfinished(app: "App") -> int:
    """A duel of a series counts as part of its series."""
    summaries = (summary for _, summary, _ in app.matches.listing(finished=False))
    alone = sum(not isinstance(s, Summary) or s.terms.seating.series is None for s in summaries)
    return alone + len(saved_series(app).series)
