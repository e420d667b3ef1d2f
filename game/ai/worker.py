"""Thinking in another process, so that the window never waits. A thread would halve its frames."""

import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

import msgspec

from game.ai import blas
from game.engine.decisions import Move
from game.engine.match import Match, Position
from game.games import edition

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

    if sys.platform == "win32":
        from multiprocessing.connection import PipeConnection as Connection
    else:
        from multiprocessing.connection import Connection

T = TypeVar("T")

_NICENESS = 5


class Moment(NamedTuple):
    """A position in a form that can be sent. Cards hold functions, so a state cannot."""

    game: str
    snapshot: Any
    answers: tuple[Move, ...]

    @classmethod
    def of(cls, game: str, position: Position) -> "Moment":
        return cls(game, msgspec.to_builtins(position.snapshot.store()), position.answers)

    def match(self, *, logged: bool = False) -> Match[Any]:
        rules = edition(self.game)
        match = Match(rules.rules, rules.restore(self.snapshot), logged=logged)
        match.replay(self.answers)
        return match


class Thought(Generic[T]):
    """An answer on its way. Each `Thinker.update` may finish it."""

    def __init__(self, task: Callable[[], T], fallback: Callable[[], T], seconds: float) -> None:
        self.task, self.fallback, self.seconds = task, fallback, seconds
        self.done = False
        self.value: T

    def finish(self, value: T) -> None:
        self.value, self.done = value, True


class Thinker:
    """Thinks on the spot, which suits tests and screenshots."""

    def think(self, task: Callable[[], T], fallback: Callable[[], T], seconds: float) -> Thought[T]:
        """`task` must pickle. `fallback` answers here if it fails or takes over `seconds`."""
        thought = Thought(task, fallback, seconds)
        thought.finish(task())
        return thought

    def prepare(self, task: Callable[[], None], seconds: float) -> None:
        """Have a worker load what later thoughts will need. Nothing is lost if it fails."""

    def drop(self, thought: Thought[Any]) -> None:
        """Its answer is no longer wanted."""

    def update(self) -> None:
        """Call every frame."""

    def close(self) -> None:
        pass


class WorkerThinker(Thinker):
    """One thought at a time, in a process that is started anew whenever it has had to be ended."""

    def __init__(self) -> None:
        self._waiting: deque[Thought[Any]] = deque()
        self._running: Thought[Any] | None = None
        self._deadline = 0.0
        self.process: BaseProcess | None = None
        self._pipe: Connection | None = None

    def think(self, task: Callable[[], T], fallback: Callable[[], T], seconds: float) -> Thought[T]:
        self._waiting.append(thought := Thought(task, fallback, seconds))
        self.update()
        return thought

    def prepare(self, task: Callable[[], None], seconds: float) -> None:
        self.think(task, lambda: None, seconds)

    def drop(self, thought: Thought[Any]) -> None:
        if thought in self._waiting:
            self._waiting.remove(thought)
        elif thought is self._running:
            self._running = None
            self._stop()

    def update(self) -> None:
        if (thought := self._running) is not None and self._pipe is not None:
            try:
                if self._pipe.poll():
                    self._running = None
                    thought.finish(self._pipe.recv())
                elif time.monotonic() > self._deadline:
                    self._give_up(thought)
            except (EOFError, OSError):
                self._give_up(thought)
        if self._running is None and self._waiting:
            thought = self._running = self._waiting.popleft()
            self._deadline = time.monotonic() + thought.seconds
            try:
                self._connected().send(thought.task)
            except OSError:
                self._give_up(thought)

    def close(self) -> None:
        self._waiting.clear()
        self._running = None
        self._stop()

    def _connected(self) -> "Connection":
        if self._pipe is None:
            import multiprocessing  # Here, to keep it out of the launch.

            blas.keep_to_one_thread()
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            with theirs:
                process.start()
            self.process, self._pipe = process, ours
        return self._pipe

    def _give_up(self, thought: Thought[Any]) -> None:
        self._running = None
        self._stop()
        thought.finish(thought.fallback())

    def _stop(self) -> None:
        if self.process is not None and self._pipe is not None:
            self.process.kill()
            self.process.join()
            self._pipe.close()
        self.process = self._pipe = None


def _serve(pipe: "Connection") -> None:
    """Ends when the window does, even a killed one, since the pipe then closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(pipe.recv()())
