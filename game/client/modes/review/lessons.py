"""The lesson that covers each kind of mistake, and each habit."""

from collections.abc import Callable
from typing import NamedTuple

from game.client.base.words import Words
from game.client.play.lessons.level_place import LevelPlace
from game.client.play.lessons.local_port import lesson_screen
from game.client.play.lessons.shelves import shelves
from game.client.play.skins import SKINS
from game.client.ui.screen import Host
from game.lessons.lesson import Lesson
from game.lessons.level import Level


class TopicLesson(NamedTuple):
    number: int
    level: Level

    def named(self, words: Words) -> str:
        return words("review.lesson", n=self.number, title=words.of(self.level.title))

    def open(self, app: Host, back: Callable[[], object]) -> None:
        app.show(lesson_screen(app, Lesson(self.level), LevelPlace(None, back)))


def lesson_for(words: Words, game: str, topic: str) -> TopicLesson | None:
    for shelf in (each for each in shelves(words) if each.is_chapter):
        for at, entry in enumerate(shelf.entries):
            name = f"{entry.path.parent.name}/{entry.path.stem}"
            if name == SKINS[game].lessons.get(topic) and isinstance(entry.level, Level):
                return TopicLesson(shelf.first_number + at, entry.level)
    return None
