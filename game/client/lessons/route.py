"""A level's place among the others, and in the player's profile."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.campaign.any_level import AnyLevel
from game.campaign.course import Status
from game.campaign.lesson import Lesson
from game.campaign.staged.lesson import StagedLesson
from game.client.words import Words

if TYPE_CHECKING:
    from game.client.app import App

AnyLesson = Lesson | StagedLesson


class Route(NamedTuple):
    """Where a level stands among others."""

    number: int | None
    back: Callable[[], object]
    onward: Callable[[], object] | None = None

    def heading(self, words: Words, level: AnyLevel) -> str:
        title = words.of(level.title)
        if self.number is None:
            return title
        return words(f"lesson.heading.{level.kind}", n=self.number, title=title)


def keep_progress(app: "App", lesson: AnyLesson) -> None:
    if lesson.status is Status.WON:
        app.profile.award(lesson.level.id, lesson.stars)
        app.change_profile(bookmark=None)
    elif lesson.can_rewind or app.profile.bookmark_in(lesson.level.id):
        app.change_profile(bookmark=lesson.bookmark())
