"""Bringing a screen to rest and drawing it."""

from collections.abc import Callable

import pygame

from game.client.app import App
from game.client.match_screen import MatchScreen
from game.scene import Node

Shot = Callable[[App], object]


def settle(app: App) -> None:
    if isinstance(app.screen, MatchScreen):
        app.screen.skip()
    app.stage.animator.finish_all()
    app.update(0)


def point_at(app: App, target: Node | str) -> None:
    node = app.stage.focus.scope.find(target) if isinstance(target, str) else target
    assert node is not None, f"nothing is called {target}"
    app.handle(pygame.Event(pygame.MOUSEMOTION, pos=app.stage.pixel_centre(node)))
    settle(app)


def press(app: App, key: int) -> None:
    app.handle(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
    settle(app)


def photograph(app: App) -> pygame.Surface:
    settle(app)
    for _ in range(10):  # Sparks die away, and pictures that were moving become sharp.
        app.update(0.1)
    surface = pygame.Surface(app.stage.size)
    app.draw(surface)
    return surface
