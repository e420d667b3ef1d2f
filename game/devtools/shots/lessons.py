"""The tutorial."""

import pygame

from game.client.modes.course.map import MapScreen, open_level
from game.client.play.lessons.opening import ResumingDialog
from game.client.play.lessons.reloading import watched_screen
from game.client.play.lessons.screen import LessonScreen
from game.client.play.lessons.session import LessonSession
from game.client.play.lessons.shelves import shelves
from game.client.play.local_port import session_behind
from game.client.shell.app import App
from game.devtools.shots.posing import Shot, click, press, settle
from game.lessons.watching import LevelWatcher


def _first_lesson(app: App) -> LessonScreen:
    app.change_profile(bookmark=None)
    open_level(app, shelves(app.words)[0], 0)
    settle(app)
    assert isinstance(app.screen, LessonScreen)
    return app.screen


def _lesson(app: App) -> None:
    _first_lesson(app)
    press(app, pygame.K_SPACE)


def _remark(app: App) -> None:
    _lesson(app)
    press(app, pygame.K_2)


def _outcome(app: App) -> None:
    screen = _first_lesson(app)
    session = session_behind(screen.port)
    assert isinstance(session, LessonSession)
    for move in session.lesson.level.solution:
        while not session.lesson.allows(move):
            press(app, pygame.K_SPACE)
        screen.submit(move)
        settle(app)
    while not app.dialogs:
        press(app, pygame.K_SPACE)


def _staged(name: str, steps: int) -> Shot:
    def shot(app: App) -> None:
        app.change_profile(bookmark=None)
        for shelf in shelves(app.words):
            if name in (names := [entry.id for entry in shelf.entries]):
                open_level(app, shelf, names.index(name))
        for _ in range(steps):
            click(app, "coach:skip")

    return shot


def _hinted_answer(app: App) -> None:
    app.change_profile(bookmark=None)
    shelf = next(each for each in shelves(app.words) if each.id == "puzzles-goddesses")
    open_level(app, shelf, 0)
    settle(app)
    for name in ("next", "hint"):
        click(app, name)


def _watched(name: str) -> Shot:
    def shot(app: App) -> None:
        entries = (entry for shelf in shelves(app.words) for entry in shelf.entries)
        path = next(entry.path for entry in entries if entry.id == name)
        app.show(watched_screen(app, LevelWatcher(path)))

    return shot


def _map(shelf: str, done: int = 0) -> Shot:
    def shot(app: App) -> None:
        entries = [e for each in shelves(app.words) if each.id == shelf for e in each.entries]
        for at, entry in enumerate(entries[:done]):
            app.profile.award(entry.id, 3 - at % 3)
        app.show(MapScreen(app, shelf))

    return shot


def _setting_out(app: App) -> None:
    app.show(MapScreen(app, "puzzles-sakura"))
    app.open(ResumingDialog(app, lambda: None))


SHOTS: dict[str, Shot] = {
    "map": _map("1-duel", 4),
    "map-goddesses": _map("puzzles-goddesses", 6),
    "map-spirit": _map("puzzles-spirit"),
    "puzzle-resuming": _setting_out,
    "puzzles": _map("puzzles-sakura"),
    "custom-levels": _map("custom"),
    "lesson": _lesson,
    "lesson-remark": _remark,
    "puzzle-hint": _hinted_answer,
    "lesson-builder": _staged("seven-and-three", 3),
    "lesson-picks": _staged("pick-three", 2),
    "lesson-reveal": _staged("pick-three", 3),
    "authoring-table": _watched("puzzle-twelve-grains"),
    "authoring-builder": _watched("seven-and-three"),
    "lesson-stars": _outcome,
}
