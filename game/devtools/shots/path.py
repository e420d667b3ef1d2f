"""The next step on the title, the end of the First Duel, and the table reference."""

from functools import partial

from game.client.play.lessons.level_place import LevelPlace
from game.client.play.lessons.local_port import lesson_screen
from game.client.play.lessons.shelves import shelves
from game.client.shell.app import App
from game.client.ui import routes
from game.devtools.shots.posing import Shot, settle
from game.lessons.lesson import Lesson
from game.lessons.level import Level
from game.path.outline import lessons


def _after_the_course(app: App) -> None:
    course = (each for each in lessons() if each.game == "sakura" and not each.is_a_goddess)
    app.change_profile(stars={each.id: 3 for each in course})
    app.go(routes.Title())


def _victory(app: App) -> None:
    level = next(e.level for e in shelves(app.words)[0].entries if e.id == "first-duel")
    assert isinstance(level, Level)
    lesson = Lesson(level)
    while not lesson.stars:
        lesson.skip_step()
    lesson.skipped = False
    leave = partial(app.go, routes.Title())
    app.show(lesson_screen(app, lesson, LevelPlace(10, leave, leave)))
    settle(app)


def _spirit_welcome(app: App) -> None:
    app.change_profile(spirit_welcomed=False, stars={})
    app.go(routes.FreeSpirit())


SHOTS: dict[str, Shot] = {
    "title-campaign": _after_the_course,
    "first-duel-won": _victory,
    "table-reference": lambda app: app.go(routes.TableReference()),
    "spirit-welcome": _spirit_welcome,
}
