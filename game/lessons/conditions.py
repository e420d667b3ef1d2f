"""What a level can ask of a position."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.engine.edition import Edition
from game.engine.expectations import mismatches
from game.engine.game import Game
from game.engine.reading import InputError
from game.lessons.notation import LEARNER

WIN = "win"
WIN_THIS_TURN = "win this turn"
SURVIVE_THIS_TURN = "survive this turn"
NAMED = (WIN, WIN_THIS_TURN, SURVIVE_THIS_TURN)


@dataclass(frozen=True, slots=True)
class Condition:
    """One of `NAMED`, or some facts. With neither it always holds."""

    name: str | None = None
    facts: Mapping[str, Any] = field(default_factory=dict)

    @property
    def within_turn(self) -> bool:
        return self.name in (WIN_THIS_TURN, SURVIVE_THIS_TURN)

    def holds(self, edition: Edition, game: Game[Any], turn: int = 0) -> bool:
        """`turn` is the one that "this turn" means."""
        if self.name is not None:
            if game.state.result is not None:
                return not is_lost(game)
            return self.name == SURVIVE_THIS_TURN and game.state.turn > turn
        try:
            return not self.facts or not mismatches(edition, game, self.facts)
        except InputError:
            return False  # A fact that only another of the level's positions has.


def is_lost(game: Game[Any]) -> bool:
    return game.state.result is not None and game.state.result.winner != LEARNER
