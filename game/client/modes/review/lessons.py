"""The lesson that covers each kind of mistake."""

from collections.abc import Callable
from typing import NamedTuple

from game.client.base.words import Words
from game.client.play.lessons.level_place import LevelPlace
from game.client.play.lessons.screen import LessonScreen
from game.client.play.lessons.shelves import shelves
from game.client.ui.screen import Host
from game.lessons.lesson import Lesson
from game.lessons.level import Level

COVERED_BY = {
    "sakura": {
        "lethal": "4-well/01-break-the-aura",
        "attack": "4-well/01-break-the-aura",
        "patience": "4-well/02-save-your-attacks",
        "rebuild": "4-well/03-rebuild-clock",
        "range": "4-well/04-hold-your-range",
        "basics": "1-duel/02-basic-actions",
        "damage": "1-duel/04-defence",
        "special": "1-duel/06-specials",
        "reaction": "2-deeper/01-reactions",
        "full_power": "2-deeper/02-full-power",
        "enhancement": "2-deeper/03-enhancements",
        "mulligan": "3-before/03-set-up",
    },
    "spirit": {
        "summon": "6-spirit/01-first-anima",
        "lethal": "6-spirit/02-block-and-battle",
        "attack": "6-spirit/02-block-and-battle",
        "battle": "6-spirit/02-block-and-battle",
        "mana": "6-spirit/03-the-turn",
        "spells": "6-spirit/04-spells-and-objects",
        "choosing": "6-spirit/05-choosing",
        "emergency": "6-spirit/08-emergency-cast",
    },
}


class Covering(NamedTuple):
    number: int
    level: Level

    def open(self, app: Host, back: Callable[[], object]) -> None:
        app.show(LessonScreen(app, Lesson(self.level), LevelPlace(None, back)))


def lesson_for(words: Words, game: str, topic: str) -> Covering | None:
    for shelf in (each for each in shelves(words) if each.is_chapter):
        for at, entry in enumerate(shelf.entries):
            name = f"{entry.path.parent.name}/{entry.path.stem}"
            if name == COVERED_BY[game].get(topic) and isinstance(entry.level, Level):
                return Covering(shelf.first_number + at, entry.level)
    return None
