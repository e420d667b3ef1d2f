"""A lesson that is taken in the middle of a game, and leads back to it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.client.base.words import Words
from game.client.play.lessons.level_place import LevelPlace
from game.client.play.lessons.opening import begin_level, level_screen
from game.client.ui.screen import DialogHost, Host
from game.lessons.any_level import load_any_level
from game.lessons.attempt import Attempt, LevelLabel
from game.lessons.level_runner import Status


class _Detour(LevelPlace):
    def heading(self, words: Words, level: LevelLabel) -> str:
        """The way back takes its place."""
        return ""

    def save_progress(self, app: DialogHost, lesson: Attempt) -> None:
        """It earns its stars, and leaves the bookmark to the level that was in progress."""
        if lesson.status is Status.WON and app.profile.award(lesson.level.id, lesson.stars):
            app.change_profile()


def take_detour(app: Host, path: Path, back: Callable[[], object]) -> None:
    level = load_any_level(path)
    level = replace(level, id=level.id or path.stem)
    place = _Detour(None, back, back_key="tips.back")
    begin_level(app, lambda: app.show(level_screen(app, level, place)))
