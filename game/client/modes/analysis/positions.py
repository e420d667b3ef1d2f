"""The positions of the board's tree, and the moves between them."""

from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple

from game.client.modes.analysis.tree import TreeNode
from game.engine.decisions import Move
from game.engine.events import Event, Log
from game.engine.game import Game
from game.engine.match import Answered, Match, Position
from game.engine.zones import Viewer

_IDS = count()


class Guess(NamedTuple):
    """Marks a world in which all that is hidden from a seat has been dealt anew."""

    seat: int
    events: int
    """How long the log was when that was done."""
    attempt: int


class Asked(NamedTuple):
    seat: int
    kind: str
    choices: int
    routine: bool


class PositionNode(TreeNode):
    """It holds its own snapshot, so any node is entered without playing up to it."""

    def __init__(
        self,
        rules: type[Game[Any]],
        position: Position,
        past: Sequence[tuple[Event, ...]],
        asked: Asked | None,
        guess: Guess | None = None,
    ) -> None:
        """`past` begins with the entries of the log that led to the position's snapshot."""
        super().__init__()
        self.id = next(_IDS)
        self.rules, self.position, self._past = rules, position, past
        self.asked, self.guess = asked, guess
        self.given: Answered | None = None
        """The answer that led here, with the position in which it was given."""
        self.is_recorded = False
        """It came with the game that the board was opened on."""

    @classmethod
    def of(cls, match: Match[Any], guess: Guess | None = None) -> "PositionNode":
        assert match.log is not None
        now = match.decision
        asked = None if now is None else Asked(now.seat, now.kind, len(now.options), now.routine)
        return cls(match.rules, match.position, match.log.entries.copy(), asked, guess)

    def enter(self) -> Match[Any]:
        past = Log()
        past.entries = list(self._past[: self.position.events])
        match = Match(self.rules, self.position.snapshot, past=past)
        match.replay(self.position.answers)
        return match

    def child_by(self, move: Move, guess: Guess | None) -> "PositionNode | None":
        alike = (each for each in self.children if each.guess == guess)
        return next((each for each in alike if each.given and each.given.move == move), None)

    def hides_from(self, knowledge: Viewer) -> bool:
        """Whether it holds true cards that are not to be seen or used with that knowledge."""
        return knowledge is not None and (self.guess is None or self.guess.seat != knowledge)

    def is_stop(self, knowledge: Viewer) -> bool:
        """Whether the board rests here, as it does unless the question is a formality.

        To pass over the other seat's formalities would tell when it holds no reaction.
        """
        asked = self.asked
        if asked is None or len(self.children) > 1:
            return True
        is_secret = self.hides_from(knowledge) and asked.seat != knowledge
        return not asked.routine and (asked.choices > 1 or asked.kind == "main" or is_secret)


def main_line(
    rules: type[Game[Any]], history: Sequence[Answered], log: Log, end: Position
) -> list[PositionNode]:
    """A node for the position before each answer and one for the end, each the next's parent."""
    past, nodes = log.entries.copy(), []
    for each in history:
        asked = Asked(each.seat, each.kind, each.choices, each.routine)
        nodes.append(PositionNode(rules, each.position, past, asked))
    # A level holds its match between steps, so the end is run on to a decision.
    nodes.append(PositionNode.of(PositionNode(rules, end, past, None).enter()))
    for before, given, after in zip(nodes, history, nodes[1:], strict=False):
        before.add(after).given = given
    for node in nodes:
        node.is_recorded = True
    return nodes
