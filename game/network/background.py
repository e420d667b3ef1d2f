"""The thread that serves the sockets, so that no peer can hold up a frame."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

_LAST_WORDS = 0.5
"""Seconds in which a goodbye may still go out, when the game closes."""
_CLEANING_UP = 1.5


class Background:
    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._jobs: set[asyncio.Task[None]] = set()
        self._thread = threading.Thread(target=self._loop.run_forever, name="network", daemon=True)
        self._thread.start()

    def call(self, action: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # The game is closing.
            self._loop.call_soon_threadsafe(action, *arguments)

    def start(self, job: Coroutine[Any, Any, None]) -> None:
        def begin() -> None:
            self._jobs.add(task := self._loop.create_task(job))
            task.add_done_callback(self._jobs.discard)

        self.call(begin)

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self._finish(), self._loop).result()
        self.call(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _finish(self) -> None:
        if self._jobs:
            await asyncio.wait(self._jobs, timeout=_LAST_WORDS)
        if left := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in left:
                task.cancel()
            await asyncio.wait(left, timeout=_CLEANING_UP)
