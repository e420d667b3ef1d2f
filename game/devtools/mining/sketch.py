"""A rough and quick search of a defence, which tells where a real proof is worth its time."""

import math
from collections.abc import Hashable
from typing import Any

from game.engine.decisions import END, Decision, Move
from game.engine.state import State
from game.lessons.level import Level
from game.lessons.notation import LEARNER
from game.lessons.search import Node, Search
from game.sakura.rules.board import LIFE
from game.sakura.rules.state import DuelState

_SURVIVED = Node(wins=True, length=0)


class Sketch(Search):
    """The attacker only plays cards, the end phase is harmless, and text cares neither for the
    order of plays nor for the defender's life. So one tree serves for any lesser life."""

    def __init__(self, level: Level) -> None:
        super().__init__(level, level.steps[-1], level.start.state.turn)
        self._full = _life(level.start.state)
        self._life = self._full
        self._known: dict[Node, tuple[int, int, tuple[Move, ...]]] = {}
        """The life lost on the way to each position, and its seat and options."""

    def suppose(self, life: int) -> None:
        self._life = life
        for node in self._known:
            self._reset(node)

    def _reset(self, node: Node) -> None:
        lost, node.seat, node.options = self._known[node]
        node.wins = node.length = None
        if lost >= self._life:
            node.seat, node.options, node.wins, node.length = LEARNER, (), False, math.inf

    def _child(self, node: Node, move: Move) -> Node:
        if move == END:
            return node.children.setdefault(move, _SURVIVED)
        return super()._child(node, move)

    def _arrive(self) -> Node:
        node = super()._arrive()
        if node.options and node not in self._known:
            lost = self._full - _life(self._match.game.state)
            self._known[node] = lost, node.seat, node.options
            self._reset(node)
        return node

    def _key(self, snapshot: State[Any]) -> Hashable:
        return snapshot.without_history().position_key()

    def _options(self, decision: Decision) -> tuple[Move, ...]:
        options = super()._options(decision)
        if decision.kind != self._edition.main_decision:
            return options
        return tuple(move for move in options if move.verb in ("play", "attack")) or (END,)


def _life(state: Any) -> int:
    life: int = state.tokens[LIFE[LEARNER]] if isinstance(state, DuelState) else state.life[LEARNER]
    return life
