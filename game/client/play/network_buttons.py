"""The way from a two-player set-up to a game between two computers."""

from functools import partial

from game.client.ui import routes
from game.client.ui.screen import Screen
from game.client.ui.widgets import Button

_WIDTH, _GAP = 264, 12


def add_network_buttons(screen: Screen, game: str, x: float, y: float, height: float = 60) -> None:
    app, back = screen.app, screen.show_again
    ways: tuple[tuple[str, str, str, routes.Route], ...] = (
        ("host", "network.host", "lighthouse", routes.HostGame(game, back)),
        ("join", "network.join_title", "arrow-right", routes.JoinGame(back)),
    )
    for at, (name, key, icon, route) in enumerate(ways):
        button = Button(
            app, app.words(key), partial(app.go, route), _WIDTH, height, icon=icon, size=24
        )
        button.position, button.name = (x + at * (_WIDTH + _GAP), y), name
        screen.add(button)
