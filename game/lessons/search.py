"""An exhaustive AND/OR search of one turn, in which both sides see everything."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from game.engine.decisions import Decision, Move
from game.engine.match import Position
from game.engine.reading import InputError
from game.engine.state import State
from game.engine.zones import Card, Place
from game.lessons.conditions import is_lost
from game.lessons.level import Level, Step
from game.lessons.notation import LEARNER
from game.lessons.pacing import Moment, PacedMatch, plain_answer

T = TypeVar("T")
_Piles = dict[Place, tuple[Card[Any], ...]]

MAX_POSITIONS = 20_000


class TooLarge(InputError):
    def __init__(self) -> None:
        super().__init__("fault.level.too_large", most=MAX_POSITIONS)


class Unfinished(Exception):
    """A search has used up its ration. It has kept its work, and goes on when asked again."""


_RATION: ContextVar[float] = ContextVar("ration", default=math.inf)


def within(moves: int, job: Callable[[], object]) -> bool:
    """Do a job, unless its searches need to try more new moves than this. Say if it was done.

    The job must change nothing if it is cut short. Repeated, it is done in the end.
    """
    token = _RATION.set(moves)
    try:
        job()
    except Unfinished:
        return False
    finally:
        _RATION.reset(token)
    return True


class _OrderMatters(Exception):
    """Something was shuffled or picked at random, so even an unordered pile's order counts."""


@dataclass(slots=True, eq=False)
class Node:
    """A position. One with no options is the end of a line."""

    moment: Moment | None = None
    seat: int = LEARNER
    kind: str = ""
    options: tuple[Move, ...] = ()
    children: dict[Move, "Node"] = field(default_factory=dict)
    wins: bool | None = None
    length: float | None = None
    chance: float | None = None


_SOLVED = Node(wins=True, length=0, chance=1.0)
_FAILED = Node(wins=False, length=math.inf, chance=0.0)


class Search:
    """Answers questions about any position of `turn`, and remembers all it has worked out.

    A line that comes back to a position counts as failed, since it gains nothing.
    """

    def __init__(self, level: Level, step: Step, turn: int) -> None:
        assert step.until is not None
        self._edition = level.edition
        self._goal = step.until
        self._fails = step.fails + level.fails
        self._skip = step.skip
        self._turn = turn
        self._match = PacedMatch(level.edition, level.start.state, logged=False)
        self._nodes: dict[Hashable, Node] = {}
        self._exact = False
        self._too_large = False
        self._open: list[tuple[Node, str]] = []
        """The figures that are being worked out, and meanwhile hold a failure's value."""
        self._opening = None if level.start.in_main_phase else level.start.state.step
        """A step that comes before any two lines can have met."""
        self.gambles: list[Position] = []
        """Where a move that was tried shuffled, picked at random, or drew a part of a deck."""

    @property
    def positions(self) -> int:
        return len(self._nodes)

    def wins(self, match: PacedMatch) -> bool:
        """Whether the learner can reach the goal whatever the opponent does."""
        return self._ask(match, self._wins)

    def length(self, match: PacedMatch) -> float:
        """The fewest real decisions that reach the goal against the longest resistance."""
        return self._ask(match, self._length)

    def chance(self, match: PacedMatch) -> float:
        """How likely uniformly random moves are to succeed, against the defence worst for them."""
        return self._ask(match, self._chance)

    def best_move(self, match: PacedMatch) -> Move:
        """For whoever is to decide: the quickest success, or a refutation, or the longest fight."""
        return self._ask(match, self.best_at)

    def tree(self, match: PacedMatch) -> Node:
        """The position, with every move tried from each position below it that still wins."""

        def grown(node: Node) -> Node:
            self._length(node)
            return node

        return self._ask(match, grown)

    def _ask(self, match: PacedMatch, question: Callable[[Node], T]) -> T:
        if self._too_large:
            raise TooLarge
        try:
            self._match.return_to(match.moment)
            return question(self._arrive())
        except _OrderMatters:
            self._exact = True
            self._nodes.clear()
            return self._ask(match, question)
        except (TooLarge, RecursionError):
            self._too_large = True
            self._nodes.clear()
            raise TooLarge from None
        finally:
            while self._open:
                setattr(*self._open.pop(), None)

    def best_at(self, node: Node) -> Move:
        """`best_move` for a winning position of a `tree`."""
        if node.seat == LEARNER:
            return min(node.options, key=lambda move: self._length(self._child(node, move)))
        for move in node.options:
            if not self._wins(self._child(node, move)):
                return move
        return max(node.options, key=lambda move: self._length(self._child(node, move)))

    def _wins(self, node: Node) -> bool:
        if node.wins is None:
            node.wins = False
            self._open.append((node, "wins"))
            node.wins = (any if node.seat == LEARNER else all)(map(self._wins, self._below(node)))
            self._open.pop()
        return node.wins

    def _length(self, node: Node) -> float:
        if node.length is None:
            node.length = math.inf
            self._open.append((node, "length"))
            if self._wins(node):
                lengths = map(self._length, self._below(node))
                real = len(node.options) > 1
                node.length = min(lengths) + real if node.seat == LEARNER else max(lengths)
            self._open.pop()
        return node.length

    def _chance(self, node: Node) -> float:
        if node.chance is None:
            node.chance = 0.0
            self._open.append((node, "chance"))
            if self._wins(node):
                chances = [self._chance(child) for child in self._below(node)]
                node.chance = sum(chances) / len(chances) if node.seat == LEARNER else min(chances)
            self._open.pop()
        return node.chance

    def _below(self, node: Node) -> Iterator[Node]:
        return (self._child(node, move) for move in node.options)

    def _child(self, node: Node, move: Move) -> Node:
        if move not in node.children:
            assert node.moment is not None
            if (ration := _RATION.get()) < 1:
                raise Unfinished
            _RATION.set(ration - 1)
            self._match.return_to(node.moment)
            state, position = self._match.game.state, node.moment.position
            dice, decks = state.rng.state, _decks(state)
            self._match.answer(move)
            node.children[move] = self._arrive()
            rolled = state.rng.state != dice
            if rolled or _is_partly_drawn(decks, state):
                self.gambles.append(position._replace(answers=(*position.answers, move)))
            if rolled and not self._exact and position.snapshot.step != self._opening:
                raise _OrderMatters
        return node.children[move]

    def _arrive(self) -> Node:
        match = self._match
        while True:
            match.run_to_pause(self._skip)
            game = match.game
            if self._goal.holds(self._edition, game, self._turn):
                return _SOLVED
            if is_lost(game) or game.state.turn > self._turn:
                return _FAILED
            if match.settled and any(cue.when.holds(self._edition, game) for cue in self._fails):
                return _FAILED
            if (decision := match.decision) is not None:
                break
            match.release()
        snapshot, answers, _ = match.position
        key = (self._key(snapshot), answers, decision.seat, decision.options)
        if key not in self._nodes:
            if len(self._nodes) >= MAX_POSITIONS:
                raise TooLarge
            moment, options = match.moment._replace(answers=0), self._options(decision)
            self._nodes[key] = Node(moment, decision.seat, decision.kind, options)
        return self._nodes[key]

    def _key(self, snapshot: State[Any]) -> Hashable:
        return snapshot.position_key(self._exact)

    def _options(self, decision: Decision) -> tuple[Move, ...]:
        """The opponent's quiet answer goes first, so that it wins a tie."""
        quiet = plain_answer(decision) if decision.seat != LEARNER else None
        return tuple(sorted(decision.options, key=lambda move: move != quiet))


def _decks(state: State[Any]) -> _Piles:
    return {place: pile for place, pile in state.piles.by_place.items() if not place.seen_by}


def _is_partly_drawn(decks: _Piles, state: State[Any]) -> bool:
    now = state.piles.by_place
    return any(
        0 < len(set(pile).intersection(now.get(place, ()))) < len(pile)
        for place, pile in decks.items()
        if now.get(place) is not pile
    )


_SEARCHES: WeakKeyDictionary[Level, dict[tuple[Step, int], Search]] = WeakKeyDictionary()


def search_for(level: Level, step: Step, turn: int) -> Search | None:
    """The level's search for a step, if the step is decided within one turn."""
    if step.until is None or not step.until.within_turn:
        return None
    searches = _SEARCHES.setdefault(level, {})
    if (step, turn) not in searches:
        searches[step, turn] = Search(level, step, turn)
    return searches[step, turn]
