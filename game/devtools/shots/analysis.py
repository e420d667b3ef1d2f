"""The analysis board, and the choice of what to put on it."""

from functools import cache, partial
from typing import Any

import pygame

from game.ai.bots import greedy_bot
from game.ai.coach.depths import STANDARD
from game.client.modes.analysis.opening import board_screen
from game.client.modes.analysis.screen import BoardScreen
from game.client.shell.app import App
from game.client.ui import routes
from game.devtools.shots.posing import Shot, click, point_at, press, settle
from game.engine.dealer import Conditions
from game.engine.decisions import END
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.zones import Viewer
from game.games import edition
from game.spirit.decks import starter_decks

_TURN = 5


@cache
def _played(game: str) -> Match[Any]:
    """The first turns of a game."""
    rng, rules = Rng(3), edition(game)
    names = ["yurina-saine", "himika-tokoyo"] if game == "sakura" else list(starter_decks())[:2]
    decks = [rules.dealer.named_deck(name) for name in names]
    match = Match(rules.rules, rules.dealer.lay_out(decks, 3, Conditions(first=0)))
    while match.decision is not None and match.game.state.turn <= _TURN + 1:
        match.answer(greedy_bot(match, rng))
    return match


def _open(app: App, game: str, knowledge: Viewer, turn: int) -> BoardScreen:
    """At the first free move of a turn, with the coach off."""
    match = _played(game)
    turns = [(each.position.snapshot.turn, each.kind) for each in match.history]
    back = partial(app.go, routes.Title())
    route = routes.Analysis(match, back, turns.index((turn, "main")), knowledge=knowledge)
    screen = board_screen(app, route, STANDARD)
    screen.board.switch_coach()
    app.show(screen)
    settle(app)
    return screen


def _board(app: App, game: str) -> None:
    """A variation has been tried, and the best line is pointed at."""
    screen = _open(app, game, None, _TURN)
    screen.submit(END)
    settle(app)
    press(app, pygame.K_LEFT)
    press(app, pygame.K_F4)
    point_at(app, "line 1")


def _waiting(app: App) -> None:
    _open(app, "sakura", 0, _TURN + 1)


def _guessing(app: App) -> None:
    _waiting(app)
    click(app, "take seat")


SHOTS: dict[str, Shot] = {
    "analysis-starts": lambda app: app.go(routes.AnalysisStarts()),
    "analysis": partial(_board, game="sakura"),
    "analysis-spirit": partial(_board, game="spirit"),
    "analysis-one-seat": _waiting,
    "analysis-guess": _guessing,
}
