"""What makes a puzzle fit for training: one idea, no luck, and little hope for a guess."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from math import comb
from typing import NamedTuple

from game.engine.decisions import Move
from game.engine.rng import Rng
from game.lessons.conditions import WIN_THIS_TURN
from game.lessons.level import Level
from game.lessons.level_runner import LevelRunner, Status
from game.lessons.mined.listing import Theme
from game.lessons.notation import LEARNER
from game.lessons.pacing import PacedMatch
from game.lessons.search import Node, Search

MOST_CHANCE = 0.15
REBUILD = Move("rebuild")
DEFENDING = ("reaction", "damage", "block", "emergency")
"""The kinds of decision by which either game's attacks are met."""

_MOST_SHUFFLES = 1000
_LONGEST_LINE = 60

_Means = frozenset[str]
"""The cards that a line uses, in any order."""


class Choice(NamedTuple):
    node: Node
    move: Move

    @property
    def wrong(self) -> list[Move]:
        """The solver's other moves, after which the goal cannot be forced."""
        return [move for move in self.node.options if not self.node.children[move].wins]

    @property
    def is_only_move(self) -> bool:
        return len(self.wrong) == len(self.node.options) - 1 > 0


class Proof:
    """A puzzle's whole tree, and the shortest solution against the defence that the table plays."""

    def __init__(self, level: Level, search: Search | None = None) -> None:
        runner = opened(level)
        search = search or runner.search
        assert search is not None
        self.level, self.search = level, search
        self.root = self.search.tree(runner.match)
        self.line = tuple(self._best_line()) if self.root.wins else ()
        self.own = [each for each in self.line if each.node.seat == LEARNER]
        self.crucial = [each for each in self.own if each.wrong]
        """The solver's choices at which a move can go wrong."""

    @cached_property
    def chance(self) -> float:
        """That uniformly random moves solve it against the table's defence."""
        return self.chance_among(lambda node: node.options)

    @property
    def is_single_choice(self) -> bool:
        """The first question has one right answer, and nothing after it can go wrong."""
        first = self.own[0]
        return first.is_only_move and self.chance == 1 / len(first.node.options)

    @property
    def theme(self) -> Theme:
        assert self.level.goal is not None
        if self.level.goal.name == WIN_THIS_TURN:
            return "rebuild" if self.own[0].node.kind == "rebuild" else "win"
        kinds = [each.node.kind for each in self.crucial]
        if set(kinds) == {"damage"}:
            return "damage"
        # The last of several is seldom more than taking the final blow on what is left.
        return "react" if set(kinds[:-1] or kinds) == {"reaction"} else "survive"

    def fault(self) -> str | None:
        """Why it is not fit for training."""
        if not self.crucial:
            return "no move of the solver's goes wrong" if self.root.wins else "cannot be solved"
        if self.chance >= MOST_CHANCE and not self.is_single_choice:
            return f"random play solves it {self.chance:.0%} of the time"
        if not self._has_one_idea():
            return "it can be solved in more than one way"
        if not self._is_fair():
            return "it turns on a shuffle or on the order of a deck"
        return None

    def chance_among(self, moves: Callable[[Node], Sequence[Move]]) -> float:
        """For a solver who picks at random among only some of the moves."""
        known: dict[Node, float] = {}

        def chance(node: Node) -> float:
            if not (node.wins and node.options):
                return float(bool(node.wins))
            if node not in known:
                known[node] = 0.0  # Coming back to a position gains nothing.
                tried = moves(node) if node.seat == LEARNER else [self.search.best_at(node)]
                known[node] = sum(chance(node.children[move]) for move in tried) / len(tried)
            return known[node]

        return chance(self.root)

    def _best_line(self) -> Iterator[Choice]:
        node = self.root
        for _ in range(_LONGEST_LINE):
            if not node.options:
                return
            yield Choice(node, move := self.search.best_at(node))
            node = node.children[move]

    def _has_one_idea(self) -> bool:
        """A key question has one answer. Unless that is whether to rebuild, which is an idea in
        itself, every solution also uses each card that the shortest does."""
        if self.theme != "win" and not self.own[0].is_only_move:
            return False
        if self.theme == "rebuild":
            return True
        used = frozenset().union(*(_means(*each) for each in self.own))
        known: dict[Node, _Means] = {}

        def needed(node: Node) -> _Means:
            if not node.options:
                return frozenset()
            if node not in known:
                known[node] = used
                moves = node.options if node.seat == LEARNER else [self.search.best_at(node)]
                known[node] = used.intersection(
                    *(
                        _means(node, move) | needed(node.children[move])
                        for move in moves
                        if node.children[move].wins
                    )
                )
            return known[node]

        return needed(self.root) == used

    def _is_fair(self) -> bool:
        """If a rebuild is right, it wins whatever it draws."""
        if self.own[0].move == REBUILD and not self._wins_with_any_draw():
            return False
        return not has_luck(self.search)

    def _wins_with_any_draw(self) -> bool:
        if self.line[0].move != REBUILD or self.line[1].node.kind != "main":
            return False
        seen, start = set(), self.level.start.state
        for seed in range(_MOST_SHUFFLES):
            state = start.copy()
            state.rng = Rng(seed)
            match = PacedMatch(self.level.edition, state, logged=False)
            match.release()
            match.run_to_pause(())
            held = _pile(match, "a.hand")
            match.answer(REBUILD)
            if (drawn := _pile(match, "a.hand") - held) not in seen:
                seen.add(drawn)
                if not self.search.wins(match):
                    return False
                if len(seen) == comb(len(drawn | _pile(match, "a.deck")), len(drawn)):
                    return True
        return False


def opened(level: Level, *, logged: bool = False) -> LevelRunner:
    """At the first decision of either seat. Both seats' moves must be given to it."""
    runner = LevelRunner(level, logged=logged, dictated=True)
    while runner.cursor.status is Status.READING:
        runner.take(None)
    return runner


def has_luck(search: Search) -> bool:
    """Whether any move that it has tried, other than the turn's rebuild, was a gamble."""
    return any(REBUILD not in position.answers for position in search.gambles)


def _means(node: Node, move: Move) -> _Means:
    is_use = node.seat == LEARNER and move.verb in ("play", "full", "use", "attack", "block")
    return frozenset(move.cards[:1] if is_use else ())


def _pile(match: PacedMatch, key: str) -> frozenset[int]:
    piles = match.game.state.piles.by_place
    return frozenset(card.index for place in piles if place.key == key for card in piles[place])
