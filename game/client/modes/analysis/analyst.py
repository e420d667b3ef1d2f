"""Keeps the worker looking ever deeper into whichever position is on the table."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from game.ai.coach.analysis import Analysis, analyse, position_chance
from game.ai.coach.depths import STANDARD, Outlook
from game.ai.worker import Moment, Thinker, Thought
from game.client.modes.analysis.port import Reading
from game.engine.zones import Viewer

_REST_SECONDS = 0.6
"""A position must stay so long before a deep look begins, since ending one restarts the worker."""
_DEADLINE = 30.0
"""For the first look. Each deeper one has three times as long as the last."""


class Question(NamedTuple):
    moment: Moment
    sees_all: bool
    onlooker: Viewer
    """The seat that wants only its chance, since it may not see the options of the other."""


class _Look(NamedTuple):
    key: Hashable
    depth: int
    onlooker: Viewer
    thought: Thought[Analysis | float | None]


class Analyst:
    """A reading is filed under the key that it was asked for, so none can show at another."""

    def __init__(self, deepest: int) -> None:
        self.readings: dict[Hashable, Reading] = {}
        self._deepest = deepest
        self._failed: Hashable = None
        self._look: _Look | None = None
        self._key: Hashable = None
        self._rested = 0.0

    def state(self, key: Hashable) -> str:
        if key == self._failed:
            return "done" if key in self.readings else "failed"
        return "thinking" if self._next_depth(key) <= self._deepest else "done"

    def ponder(
        self, thinker: Thinker, dt: float, key: Hashable, question: Callable[[], Question] | None
    ) -> None:
        """With no question there is nothing to look into, as when the game is over."""
        if key != self._key:
            self._key, self._rested, self._failed = key, 0.0, None
        self._rested += dt
        self._collect()
        look, has_rested = self._look, self._rested >= _REST_SECONDS
        # A first look often ends sooner than the worker would start again, so it gets a moment.
        if look is not None and look.key != key and (look.depth > STANDARD or has_rested):
            self.stop(thinker)
        depth = self._next_depth(key)
        is_due = depth == STANDARD or has_rested
        if self._look is None and question and is_due and self.state(key) == "thinking":
            self._look = _begin(thinker, key, depth, question())
            self._collect()

    def stop(self, thinker: Thinker) -> None:
        self._collect()
        if self._look is not None:
            thinker.drop(self._look.thought)
            self._look = None

    def _next_depth(self, key: Hashable) -> int:
        return self.readings[key].depth + 1 if key in self.readings else STANDARD

    def _collect(self) -> None:
        if self._look is None or not self._look.thought.done:
            return
        (key, depth, onlooker, thought), self._look = self._look, None
        found = thought.value
        if found is None:
            self._failed = key
        elif isinstance(found, Analysis):
            chance = _firsts(found.seat, found.chance)
            self.readings[key] = Reading(depth, chance, found.seat, found.options)
        else:
            self.readings[key] = Reading(depth, _firsts(onlooker, found), None)


def _begin(thinker: Thinker, key: Hashable, depth: int, question: Question) -> _Look:
    moment, sees_all, onlooker = question
    outlook = Outlook(depth, sees_all=sees_all)
    task: Callable[[], Analysis | float | None] = partial(analyse, moment, outlook)
    if onlooker is not None:
        task = partial(position_chance, moment, onlooker, outlook)
    seconds = _DEADLINE * 3 ** (depth - STANDARD)
    return _Look(key, depth, onlooker, thinker.think(task, lambda: None, seconds))


def _firsts(seat: Viewer, chance: float) -> float:
    return 1 - chance if seat else chance
