"""Follows a level file while its author edits it."""

from pathlib import Path

from game.engine.reading import InputError
from game.engine.words import Translated
from game.lessons.any_level import AnyLevel, load_any_level


class LevelWatcher:
    """`level` is the last readable version; `error` says what is wrong with a later one."""

    def __init__(self, path: Path) -> None:
        """Raises `InputError` if there is no first version to fall back on."""
        self.path = path
        self._stamp = self._look()
        self.level: AnyLevel = load_any_level(path)
        self.error: Translated | None = None

    def poll(self) -> bool:
        """Read the file again if it has changed, and say whether it had."""
        stamp = self._look()
        if stamp == self._stamp:
            return False
        self._stamp = stamp
        try:
            self.level, self.error = load_any_level(self.path), None
        except InputError as error:
            self.error = error.text
        return True

    def _look(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size
