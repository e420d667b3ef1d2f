"""All that a bot needs to know about a particular game."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple


class Judge(NamedTuple):
    evaluate: Callable[[Any, int], float]
    """How well a game stands for a seat."""
    weighed: frozenset[str] = frozenset()
    """The kinds of decision that are part of a move, so that each answer is tried."""
    calm: Callable[[Any], None] = lambda _: None
    """Stops an imagined state from turning up new cards by itself."""


@cache
def judge(game: str) -> Judge:
    return {"sakura": _sakura, "spirit": _spirit}[game]()


def _sakura() -> Judge:
    from game.ai.evaluation import evaluate
    from game.sakura.state import DuelState

    def calm(state: DuelState) -> None:
        state.seats = tuple(rules.passive for rules in state.seats)

    return Judge(evaluate, calm=calm)


def _spirit() -> Judge:
    from game.ai.spirit_evaluation import evaluate
    from game.spirit.choices import Kind

    return Judge(evaluate, frozenset((Kind.TARGET, Kind.CONFIRM, Kind.BLOCK)))
