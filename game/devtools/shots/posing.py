"""Bringing a screen to rest and drawing it."""

from collections.abc import Callable
from functools import cache
from typing import Any

import pygame

from game.client.play.forecast_screen import ForecastScreen
from game.client.play.hints.asking import hint_source
from game.client.play.session import Session
from game.client.play.skins import SKINS
from game.client.shell.app import App
from game.client.table.match_screen import MatchScreen
from game.client.table.table import Table
from game.client.table.ways import starting_again
from game.client.ui.curtain import Curtain
from game.engine.clocks import Clocks
from game.engine.scenarios import play_scenario
from game.engine.split_files import read_split
from game.games import edition
from game.resources import ASSETS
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


def click(app: App, name: str) -> None:
    node = app.stage.focus.scope.find(name)
    assert node is not None and node.on_click is not None, f"no button is called {name}"
    node.on_click()
    settle(app)


def press(app: App, key: int) -> None:
    app.handle(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
    settle(app)


@cache
def positions(game: str) -> dict[str, Any]:
    return read_split(ASSETS / "shots" / f"{game}.toml", dict)


def sit(app: App, game: str, name: str, *, curtain: bool = False, shared: bool = False) -> Table:
    """Sit down at a position from assets/shots. Where no automa plays, two people do."""
    scene = positions(game)[name]
    solo = scene["start"]["b"].get("automa", False)
    names = ("seat.you" if solo else "seat.one", "seat.two")

    def lay_out() -> MatchScreen:
        match = play_scenario(edition(game), scene["start"], scene["moves"], scene["until"])
        session = Session(match, (0,) if solo else (0, 1), names)
        if shared:
            session.keeps_sides, session.clocks = True, Clocks((412, 538))
        ways, hints = starting_again(lay_out), hint_source(session)
        return ForecastScreen(app, session.ports(), SKINS[game].table, ways, hints)

    screen = lay_out()
    app.show(screen)
    settle(app)
    while not solo and not curtain and any(isinstance(each, Curtain) for each in app.dialogs):
        app.update(1)
        press(app, pygame.K_SPACE)
    return screen.table


def photograph(app: App) -> pygame.Surface:
    settle(app)
    for _ in range(10):  # Sparks die away, and pictures that were moving become sharp.
        app.update(0.1)
    surface = pygame.Surface(app.stage.size)
    app.draw(surface)
    return surface
