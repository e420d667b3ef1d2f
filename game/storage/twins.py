"""Twins: the matches that one deal became when two copies of the game continued it."""

from game.storage.match_files import MatchFileError, Summary
from game.storage.matches import MatchShelf


def twins_of(shelf: MatchShelf, match_id: str) -> list[str]:
    """The other unfinished matches with the same set-up and the same deal, the latest first."""
    if (summary := shelf.summary(match_id)) is None:
        return []
    alike = [
        each.id
        for each in shelf.listing(finished=False)
        if each.id != match_id
        and isinstance(each.summary, Summary)
        and (each.summary.setup, each.summary.lineups) == (summary.setup, summary.lineups)
    ]
    deal = _deal(shelf, match_id) if alike else None
    return [each for each in alike if deal is not None and _deal(shelf, each) == deal]


def _deal(shelf: MatchShelf, match_id: str) -> object:
    try:
        file = shelf.load(match_id)
    except MatchFileError:
        return None
    if file is None:
        return None
    return file.record.trail[0][1] if file.record.trail else file.record.turns[0].snapshot
