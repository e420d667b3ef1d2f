"""Opens a level again whenever its author saves it."""

from collections.abc import Callable

import msgspec

from game.client.base import theme
from game.client.play.lessons.coach import Slip
from game.client.play.lessons.level_place import AnyLesson
from game.client.ui.screen import Host, Screen
from game.lessons.bookmark import Bookmark
from game.lessons.watching import LevelWatcher

_POLL_SECONDS = 0.4


class Reloader:
    def __init__(
        self, app: Host, watcher: LevelWatcher, screen: Callable[[Bookmark | None], Screen]
    ) -> None:
        self._app, self._watcher, self.open = app, watcher, screen
        self._since_poll = 0.0

    def update(self, dt: float, lesson: AnyLesson, slip: Slip) -> None:
        self._since_poll += dt
        if self._since_poll < _POLL_SECONDS:
            return
        self._since_poll, watcher = 0.0, self._watcher
        if not watcher.poll():
            return
        if watcher.error is not None:
            slip.show([self._app.words.of(watcher.error)], "close", theme.VERMILION)
            return
        # The same moves are tried on the new version, so that the author stays at their step.
        place = msgspec.structs.replace(lesson.bookmark(), digest=watcher.level.digest)
        self._app.show(self.open(place))
