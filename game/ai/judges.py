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
    unseen: frozenset[str] = frozenset()
    """The kinds of decision whose answer the other seat hardly sees, and so need not search."""
    worth_trying: Callable[[Sequence[Move]], list[Move]] = list
    calm: Callable[[Any], None] = lambda _: None
    """Stops an imagined state from turning up new cards by itself."""
    rests: Callable[[Any], bool] = lambda _: False
    """Whether a state's next step opens with a free decision. Most positions that a search rates
    are never played on, so that step is put off until it is needed."""
    may_finish: Callable[[Any, int], bool] = lambda *_: True
    """A hopeful guess at whether the seat whose turn it is could still win in it."""
    is_basic: Callable[[Move], bool] = lambda _: False
    """Whether a free move is one that any card can pay for, and whose order seldom matters."""
    stance: Callable[[Any], Hashable] = lambda _: None
    """The one thing on the board that most decides what can be played, if the game has one."""
    turns_back: Callable[[Any, Move], bool] = lambda *_: False
    """Whether a free move would only take back one that was made since the last card."""


class Judge(NamedTuple):
    evaluator: Evaluator
    guides: Guides
    sees_all: bool = False
    """For the analysis board: every card stays where it is, and only later shuffles vary."""
