"""Hints."""

from functools import partial
from typing import Any

import pygame

from game.ai.bots import greedy_bot
from game.client.play.forecast_screen import ForecastScreen
from game.client.play.hints.asking import hint_source
from game.client.play.session import Session
from game.client.play.skins import SKINS
from game.client.shell.app import App
from game.client.table.ways import starting_again
from game.devtools.shots.posing import Shot, press, settle
from game.engine.match import Match
from game.games import edition

_DECK = ["kasha", "hellhound", "inferno", "phoenix"] * 3
_STARTS: dict[str, dict[str, Any]] = {
    "sakura": {
        "distance": 5,
        "turn": 5,
        "a": {
            "hand": ["Slash", "Hilt Strike"],
            "vigor": 1,
            "aura": 3,
            "deck": ["Brandish", "Cut Down"],
        },
        "b": {"life": 3, "aura": 2, "hand": ["Brandish"], "deck": ["Slash", "Slash"]},
    },
    "spirit": {
        "turn": 7,
        "a": {"hand": ["blaze-oni", "kasha"], "field": ["hellhound"], "mana": 6, "deck": _DECK},
        "b": {"hand": ["kasha"], "field": ["ember-imp"], "mana": 3, "deck": _DECK},
    },
}


def _hint(app: App, game: str, presses: int) -> None:
    def lay_out() -> ForecastScreen:
        match = Match(edition(game).rules, edition(game).position(_STARTS[game]))
        session = Session(match, (0,), ("seat.you", "seat.opponent"), {1: greedy_bot})
        ways, hints = starting_again(lay_out), hint_source(session)
        return ForecastScreen(app, session.ports(), SKINS[game].table, ways, hints)

    app.show(lay_out())
    settle(app)
    for _ in range(presses):
        press(app, pygame.K_h)
        settle(app)


SHOTS: dict[str, Shot] = {
    "hint": partial(_hint, game="sakura", presses=1),
    "hint-moves": partial(_hint, game="sakura", presses=2),
    "hint-spirit": partial(_hint, game="spirit", presses=2),
}
