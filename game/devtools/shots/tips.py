"""First-encounter tips and briefings."""

from functools import partial

import pygame

from game.client.play.duel_start import YOU, start_duel
from game.client.play.lessons.opening import open_level
from game.client.play.lessons.shelves import shelves
from game.client.play.rival_levels import rival_player
from game.client.play.saved_match import start_match
from game.client.shell.app import App
from game.client.ui import routes
from game.devtools.shots.posing import Shot, press, settle, sit
from game.engine.match import Match
from game.games import edition
from game.lessons.tips.syllabus import syllabus
from game.sakura.decks.deck import ready_decks
from game.spirit.decks import starter_decks
from game.spirit.setup import new_spirit_game
from game.storage.seating import Seating


def _after_chapter_one(app: App) -> None:
    first = (each for each in syllabus("sakura") if each.path.parent.name == "1-duel")
    app.change_profile(tips=True, stars={each.id: 3 for each in first})


def _at_table(game: str, position: str, app: App) -> None:
    _after_chapter_one(app)
    sit(app, game, position)


def _briefing(app: App) -> None:
    _after_chapter_one(app)
    start_duel(app, [ready_decks()[n].deck for n in ("yurina-saine", "himika-tokoyo")], solo=True)
    app.update(0)


def _mulligan(app: App) -> None:
    _briefing(app)
    press(app, pygame.K_SPACE)


def _lesson(app: App) -> None:
    _at_table("sakura", "solo", app)
    press(app, pygame.K_j)


def _spirit_briefing(app: App) -> None:
    app.change_profile(tips=True)
    state = new_spirit_game([each.deck for each in starter_decks().values()][:2], 1, first=0)
    start_match(app, Match(edition("spirit").rules, state), Seating((YOU, rival_player("novice"))))
    app.update(0)


def _puzzle(app: App) -> None:
    _after_chapter_one(app)
    shelf = next(each for each in shelves(app.words) if each.id == "puzzles-goddesses")
    open_level(app, shelf, 14, lambda _: app.go(routes.Title()))
    settle(app)
    press(app, pygame.K_SPACE)


def _settings(app: App) -> None:
    app.change_profile(tips=True)
    app.go(routes.Title())
    app.go(routes.Settings("help"))


SHOTS: dict[str, Shot] = {
    "tip": partial(_at_table, "sakura", "solo"),
    "tip-mulligan": _mulligan,
    "tip-picker": partial(_at_table, "sakura", "picker"),
    "tip-puzzle": _puzzle,
    "tip-spirit": partial(_at_table, "spirit", "block"),
    "tip-lesson": _lesson,
    "duel-briefing": _briefing,
    "spirit-briefing": _spirit_briefing,
    "settings-help": _settings,
}
