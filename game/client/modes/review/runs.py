"""A review on its way, which can be put down and taken up again."""

from collections.abc import Callable
from typing import Any

from game.ai.coach.review.findings import Looks, Review
from game.ai.coach.review.reviewing import DEADLINE, reviewing
from game.ai.worker import Thinker, Thought
from game.engine.retracing import PlayedGame


class ReviewRun:
    def __init__(self, played: PlayedGame, seat: int, looks: Looks) -> None:
        self.review, self.progress = Review(), 0.0
        self._work = reviewing(played, seat, looks)
        self._task: Callable[[], Any] | None = None
        self._thought: Thought[Any] | None = None
        self._take(None)

    @property
    def is_done(self) -> bool:
        return self._task is None

    def go_on(self, thinker: Thinker) -> None:
        """Call every frame."""
        if self._thought is not None and self._thought.done:
            self._take(self._thought.value)
        if self._thought is None and self._task is not None:
            self._thought = thinker.think(self._task, lambda: None, DEADLINE)

    def pause(self, thinker: Thinker) -> None:
        if self._thought is not None and not self._thought.done:
            thinker.drop(self._thought)
            self._thought = None

    def _take(self, answer: object) -> None:
        self._thought = None
        try:
            self._task, self.progress, self.review = self._work.send(answer)
        except StopIteration as finished:
            self._task, self.progress, self.review = None, 1.0, finished.value
