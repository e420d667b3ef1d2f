"""Opens a level again whenever its author saves it."""

from functools import partial

import msgspec

from game.client.base import theme
from game.client.play.lessons.coach import Slip
from game.client.play.lessons.level_place import LevelPlace
from game.client.play.lessons.opening import level_screen
from game.client.ui import routes
from game.client.ui.screen import DialogHost, Host, Screen
from game.lessons.attempt import Attempt
from game.lessons.watching import LevelWatcher

_POLL_SECONDS = 0.4


def watched_screen(app: Host, watcher: LevelWatcher) -> Screen:
    """The screen for a level file that is being edited."""
    return level_screen(app, watcher.level, _EditedFile(app, watcher))


class _EditedFile(LevelPlace):
    def __init__(self, app: Host, watcher: LevelWatcher) -> None:
        super().__init__(None, partial(app.go, routes.Title()))
        self._app, self._watcher = app, watcher
        self._since_poll = 0.0

    def save_progress(self, app: DialogHost, lesson: Attempt) -> None:
        """An author's trials leave the profile alone."""

    def follow_edits(self, dt: float, lesson: Attempt, slip: Slip) -> None:
        self._since_poll += dt
        if self._since_poll < _POLL_SECONDS:
            return
        self._since_poll, app, watcher = 0.0, self._app, self._watcher
        if not watcher.poll():
            return
        if watcher.error is not None:
            slip.show([app.words.of(watcher.error)], "close", theme.VERMILION)
            return
        # The same moves are tried on the new version, so that the author stays at their step.
        bookmark = msgspec.structs.replace(lesson.bookmark(), digest=watcher.level.digest)
        app.show(level_screen(app, watcher.level, self, bookmark))
