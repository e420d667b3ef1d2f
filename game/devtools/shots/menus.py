"""The menus."""

from functools import partial
from pathlib import Path

from game.client.modes.free_play.duel_setup import DuelSetupScreen
from game.client.modes.library.cards import LibraryScreen
from game.client.modes.replay.dialogs import file_dialog
from game.client.play.skins import SKINS
from game.client.shell.app import App
from game.client.shell.crash_reports import apology
from game.client.ui import routes
from game.client.ui.dialogs import notice_dialog
from game.client.ui.toast import news_toast
from game.devtools.shots.posing import Shot, click, sit
from game.engine.parser_errors import syntax_fault
from game.resources import ASSETS


def _settings(app: App) -> None:
    app.go(routes.Title())
    app.go(routes.Settings())


def _library(clicks: tuple[str, ...], app: App) -> None:
    app.show(LibraryScreen(app))
    for name in clicks:
        click(app, name)


def _facing_the_rival(app: App) -> None:
    app.show(DuelSetupScreen(app, solo=True))
    click(app, "master")


def _failed_worker(app: App) -> None:
    sit(app, "sakura", "solo")
    news_toast(app, app.words("rival.quick_move"), SKINS["sakura"].news_y)


def _glossary(app: App) -> None:
    app.go(routes.Title())
    app.go(routes.Glossary("sakura", "terminal"))


def _notice(app: App) -> None:
    app.go(routes.Title())
    cause = syntax_fault("JSON", "{", 1, "").text
    news = app.words.rich("files.restored", file="profile.json", cause=cause, kept="profile.bad")
    app.open(notice_dialog(app, news))


def _apology(app: App) -> None:
    app.go(routes.Title())
    app.open(apology(app, Path("logs") / "crash.log", kept=True))


def _leaving(app: App) -> None:
    sit(app, "sakura", "solo")
    for name in ("pause", "leave"):
        click(app, name)


def _file(app: App) -> None:
    app.go(routes.Title())
    app.open(file_dialog(app, ASSETS / "shots" / "sakura.toml"))


SHOTS: dict[str, Shot] = {
    "title": lambda app: app.go(routes.Title()),
    "welcome": App.start,
    "setup": lambda app: app.show(DuelSetupScreen(app, solo=True)),
    "setup-rival": _facing_the_rival,
    "table-failed-worker": _failed_worker,
    "setup-two-players": lambda app: app.show(DuelSetupScreen(app, solo=False)),
    "cards": partial(_library, ()),
    "cards-another-form": partial(_library, ("kururu", "form kururu-a1")),
    "cards-spirit": partial(_library, ("spirit",)),
    "glossary": _glossary,
    "settings": _settings,
    "confirm": _leaving,
    "notice": _notice,
    "crash": _apology,
    "replay-file": _file,
}
