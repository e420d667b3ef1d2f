"""A past decision, laid out to be tried again."""

from collections.abc import Sequence
from typing import Any

from game.ai.worlds import Answer
from game.client.play.session import Session
from game.engine.match import Match

_OPPONENT = "expert"


class RetrySession(Session):
    """It stops at the end of the turn, or of the move that raised the question. Nothing is kept."""

    warns = False
    why_idle = "review.retry.over"

    def __init__(self, match: Match[Any], names: Sequence[str]) -> None:
        """`match` stands at the decision."""
        asked, snapshot = match.decision, match.position.snapshot
        assert asked is not None
        match.history.clear()
        if asked.kind == "main":
            match.halt = lambda state: state.turn > snapshot.turn
        else:  # Forks and undo enter this step again, and must not halt at its start.
            start = snapshot.checksum()
            match.halt = lambda state: state.checksum() != start
        super().__init__(match, (asked.seat,), names)
        self.rivals = {1 - asked.seat: _OPPONENT}
        self.from_the_top = False

    def has_moved(self) -> bool:
        return bool(self.match.history)

    def tried(self) -> tuple[Answer, ...]:
        own = (each for each in self.match.history if each.seat in self.humans)
        return tuple(Answer(each.seat, each.kind, each.move) for each in own)

    def planned(self) -> int:
        """How many of those answers were given before anything new came to light."""
        horizons = [each.horizon for each in self.match.history if each.seat in self.humans]
        return horizons.count(horizons[0])
