"""What a search needs to know about a particular game."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from game.ai.evaluators import Evaluator
from game.engine.decisions import Move


class Guides(NamedTuple):
    """They steer a search through a game's decisions, whichever evaluator rates what it finds."""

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


class Judge(NamedTuple):
    evaluator: Evaluator
    guides: Guides
