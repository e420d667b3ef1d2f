"""Two people at one computer."""

from functools import partial

import pygame

from game.client.modes.free_play.spirit_setup import SpiritSetupScreen
from game.client.modes.series.setup import MatchSetupScreen
from game.client.shell.app import App
from game.client.table.match_screen import MatchScreen
from game.devtools.shots import saves
from game.devtools.shots.posing import Shot, click, press, settle, sit
from game.engine.decisions import END


def _attacked(app: App) -> None:
    sit(app, "sakura", "shared", shared=True)
    app.change_profile(confirm_forfeits=False)
    press(app, pygame.K_3)


def _answered(app: App) -> None:
    _attacked(app)
    press(app, pygame.K_k)


def _next_turn(app: App, game: str, name: str, *answers: str, lifts: bool) -> None:
    sit(app, game, name, shared=True)
    screen = app.screen
    assert isinstance(screen, MatchScreen)
    screen.submit(END)
    settle(app)
    while (asked := screen.port.decision) is not None:
        screen.submit(asked.options[-1])
        settle(app)
    for answer in answers:
        click(app, answer)
    app.update(1)
    if lifts:
        press(app, pygame.K_SPACE)


def _clicking(first: Shot, *names: str) -> Shot:
    def shot(app: App) -> None:
        first(app)
        for name in names:
            click(app, name)

    return shot


SHOTS: dict[str, Shot] = {
    "shared-table": _attacked,
    "shared-look-away": _answered,
    "shared-curtain": lambda app: _next_turn(app, "sakura", "two_players", "look", lifts=False),
    "shared-second-seat": lambda app: _next_turn(app, "sakura", "two_players", "look", lifts=True),
    "shared-spirit": partial(sit, game="spirit", name="block", shared=True),
    "shared-spirit-second-seat": partial(_next_turn, game="spirit", name="attack", lifts=True),
    "table-options": _clicking(lambda app: app.show(MatchSetupScreen(app)), "table options"),
    "spirit-setup-versus": _clicking(lambda app: app.show(SpiritSetupScreen(app)), "versus"),
    "history-matchups": _clicking(saves.SHOTS["history"], "by matchup"),
    "history-players": _clicking(saves.SHOTS["history"], "by player"),
}
