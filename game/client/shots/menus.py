"""The menus."""

from game.client.app import App
from game.client.screens.duel_setup import DuelSetupScreen
from game.client.screens.library import LibraryScreen
from game.client.shots.posing import Shot, click


def _settings(app: App) -> None:
    app.go_home()
    app.open_settings()


def _another_form(app: App) -> None:
    app.show(LibraryScreen(app))
    for name in ("kururu", "form kururu-a1"):
        click(app, name)


def _facing_the_rival(app: App) -> None:
    app.show(DuelSetupScreen(app, solo=True))
    click(app, "master")


def _glossary(app: App) -> None:
    app.go_home()
    app.open_glossary("sakura", "terminal")


SHOTS: dict[str, Shot] = {
    "title": App.go_home,
    "welcome": App.start,
    "setup": lambda app: app.show(DuelSetupScreen(app, solo=True)),
    "setup-rival": _facing_the_rival,
    "setup-two-players": lambda app: app.show(DuelSetupScreen(app, solo=False)),
    "cards": lambda app: app.show(LibraryScreen(app)),
    "cards-another-form": _another_form,
    "glossary": _glossary,
    "settings": _settings,
}
