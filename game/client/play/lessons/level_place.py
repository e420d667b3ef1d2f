"""A level's place among the others, and in the player's profile."""

from collections.abc import Callable
from dataclasses import dataclass

from game.client.base.words import Words
from game.client.play.lessons.coach import Slip
from game.client.ui.screen import DialogHost
from game.lessons.attempt import Attempt, LevelLabel
from game.lessons.level_runner import Status


@dataclass
class LevelPlace:
    """Where a level stands among others."""

    number: int | None
    back: Callable[[], object]
    onward: Callable[[], object] | None = None
    onward_key: str | None = None
    """What the way onward is called, if it is not the next level."""
    back_key: str | None = None
    """What the way back is called, if it leads to a game that waits."""

    def heading(self, words: Words, level: LevelLabel) -> str:
        title = words.of(level.title)
        if self.number is None:
            return title
        return words(f"lesson.heading.{level.kind}", n=self.number, title=title)

    def save_progress(self, app: DialogHost, lesson: Attempt) -> None:
        if lesson.status is Status.WON:
            app.profile.award(lesson.level.id, lesson.stars)
            app.change_profile(bookmark=None)
        elif lesson.can_rewind or app.profile.bookmark_in(lesson.level.id):
            app.change_profile(bookmark=lesson.bookmark())

    def follow_edits(self, dt: float, lesson: Attempt, slip: Slip) -> None:
        """Is called every frame. Only a level that its author is editing can change."""
