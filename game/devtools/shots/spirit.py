"""Play Spirit's screens."""

from functools import partial

import pygame

from game.client.games.spirit.builder import BuilderScreen
from game.client.modes.free_play.spirit_setup import SpiritSetupScreen
from game.client.shell.app import App
from game.client.ui import routes
from game.devtools.shots.posing import Shot, point_at, press, sit
from game.storage.decks import SavedDeck


def _attacking(app: App) -> None:
    sit(app, "spirit", "attack")
    press(app, pygame.K_a)
    point_at(app, "b.field:hellhound")


def _builder(app: App) -> None:
    cards = {"phoenix": 2, "ember-imp": 3, "hellhound": 3, "kasha": 3, "king-enma": 1, "inferno": 2}
    app.show(BuilderScreen(app, SavedDeck("Ashes", cards), partial(app.go, routes.Title())))


SHOTS: dict[str, Shot] = {
    "spirit-setup": lambda app: app.show(SpiritSetupScreen(app)),
    "spirit-table": _attacking,
    "spirit-chain": lambda app: sit(app, "spirit", "chain"),
    "spirit-block": lambda app: sit(app, "spirit", "block"),
    "spirit-builder": _builder,
}
