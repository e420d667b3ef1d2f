"""A finished match, opened to be watched from its stored events and snapshots."""

from pathlib import Path
from typing import Any

from game.engine.match import Match
from game.engine.records import recorded_log, recorded_trail, retold, take_up
from game.engine.retracing import PlayedGame, retraced
from game.games import edition
from game.storage.match_files import MatchFile, MatchFileError, blamed, read_start, unpack_match


class Replay:
    def __init__(self, file: MatchFile) -> None:
        """Raises `MatchFileError`, also for a match that still has secrets to keep."""
        self.path, self.summary, record = file
        self.edition = edition(record.game)
        with blamed(self.path, "unknown"):
            self.trail = recorded_trail(record, self.edition)
            self.log = recorded_log(record, self.edition)
            if self.summary.result is None or self.trail[max(self.trail)].result is None:
                raise MatchFileError(self.path, "unfinished")
            self._retold = retold(record, self.edition, self.log, {})
        self._answers = record.answers
        self.outdated = self._retold is None
        """Today's rules would not lead to the same game."""

    def played(self) -> PlayedGame:
        """Its decisions, as far as today's rules still put them."""
        if self._retold is None:
            return retraced(self.edition, self._answers, self.log, self.trail)
        return PlayedGame.of(self._retold, self.trail)

    def take_up(self, events: int) -> Match[Any]:
        """A match that goes on, under today's rules, from a position of the trail."""
        return take_up(self.edition, self.trail[events], events, self.log, self.trail)


def read_replay(path: Path) -> Replay:
    return Replay(unpack_match(path, read_start(path)))
