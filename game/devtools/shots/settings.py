"""The settings, and what a gamepad's player sees."""

import pygame

from game.client.shell.app import App
from game.client.ui import routes
from game.devtools.shots.posing import Shot, click, settle, sit


def _page(page: str, *controls: str) -> Shot:
    def shot(app: App) -> None:
        app.go(routes.Title())
        app.go(routes.Settings(page))
        for name in controls:
            click(app, name)

    return shot


def _push(app: App, button: int) -> None:
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        app.handle(pygame.Event(kind, instance_id=0, button=button))
    settle(app)


def _table_by_pad(app: App) -> None:
    sit(app, "sakura", "solo")
    _push(app, pygame.CONTROLLER_BUTTON_DPAD_RIGHT)


def _keyboard(app: App) -> None:
    app.go(routes.Title())
    app.go(routes.Glossary("sakura"))
    _push(app, pygame.CONTROLLER_BUTTON_A)


SHOTS: dict[str, Shot] = {
    "settings-rival": _page("rival"),
    "settings-accessibility": _page("comfort"),
    "settings-confirmations": _page("asking"),
    "settings-keys": _page("keys"),
    "settings-gamepad": _page("pad"),
    "settings-new-key": _page("keys", "keys:finish"),
    "table-gamepad": _table_by_pad,
    "on-screen-keyboard": _keyboard,
}
