"""All that a bot needs to know about a particular game."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from math import exp
from operator import attrgetter, mul
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.decisions import Move
from game.engine.game import Game
from game.engine.reading import convert, located, read_toml
from game.resources import ASSETS

WON = 30.0
"""The value of a game won, in log-odds."""


class Judge(NamedTuple):
    names: tuple[str, ...]
    terms: Callable[[Any, int], list[float]]
    weights: tuple[float, ...]
    free: frozenset[str]
    """The kinds of decision between moves, at which a position is quiet enough to be judged."""
    surprises: frozenset[str]
    """The kinds of decision in which the opponent answers with a hidden card."""
    worth_trying: Callable[[Sequence[Move]], list[Move]] = list
    calm: Callable[[Any], None] = lambda _: None
    """Stops an imagined state from turning up new cards by itself."""
    promise: Callable[[Any, int], float] = lambda *_: 0.0
    """What the rest of a seat's turn may add. It steers a search, and never rates a line."""
    may_finish: Callable[[Any, int], bool] = lambda *_: True
    """A hopeful guess at whether the seat whose turn it is could still win in it."""
    is_basic: Callable[[Move], bool] = lambda _: False
    """Whether a free move is one that any card can pay for, and whose order seldom matters."""
    stance: Callable[[Any], Hashable] | None = None
    """The one thing on the board that most decides what can be played, if the game has one."""

    def evaluate(self, game: Game[Any], seat: int) -> float:
        """The log-odds that a seat wins."""
        if (result := game.state.result) is not None:
            return 0.0 if result.winner is None else WON if result.winner == seat else -WON
        return float(sum(map(mul, self.weights, self.terms(game, seat))))


def chance(value: float) -> float:
    return 1 / (1 + exp(-value))


def weights_file(game: str) -> Path:
    return ASSETS / "ai" / f"{game}.toml"


@cache
def judge(game: str) -> Judge:
    return {"sakura": _sakura, "spirit": _spirit}[game]()


def _weights(game: str, names: Sequence[str]) -> tuple[float, ...]:
    path = weights_file(game)
    table = read_toml(path)
    found = []
    for name in names:
        with located(f"{path}: {name}"):
            role, _, term = name.rpartition(".")
            found.append(convert((table.get(role, {}) if role else table).get(term), float))
    return tuple(found)


def _sakura() -> Judge:
    from game.ai.sakura.evaluation import TERMS, is_basic, may_finish, promise, terms, worth_trying
    from game.sakura.rules.choices import Kind
    from game.sakura.rules.state import DuelState

    def calm(state: DuelState) -> None:
        state.seats = tuple(rules.passive for rules in state.seats)

    free, surprises = frozenset((Kind.MAIN,)), frozenset((Kind.REACTION,))
    weights = _weights("sakura", TERMS)
    guides = (worth_trying, calm, promise, may_finish, is_basic, attrgetter("distance"))
    return Judge(TERMS, terms, weights, free, surprises, *guides)


def _spirit() -> Judge:
    from game.ai.spirit.evaluation import TERMS, may_finish, terms
    from game.spirit.choices import Kind

    free, surprises = frozenset((Kind.MAIN,)), frozenset((Kind.EMERGENCY,))
    weights = _weights("spirit", TERMS)
    return Judge(TERMS, terms, weights, free, surprises, may_finish=may_finish)
