"""The threat forecast and the recap."""

from functools import partial
from typing import Any

import pygame

from game.ai.bots import greedy_bot
from game.client.games.sakura.duel.forecast_strip import ForecastStrip
from game.client.play.forecast_screen import ForecastScreen
from game.client.play.hints.asking import hint_source
from game.client.play.session import Session
from game.client.play.skins import SKINS
from game.client.shell.app import App
from game.client.table.ways import starting_again
from game.devtools.shots.posing import Shot, click, point_at, press, settle
from game.engine.decisions import END, PASS
from game.engine.match import Match
from game.engine.rng import Rng
from game.games import edition
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import stock_deck
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel

_DECK = ["kasha", "hellhound", "inferno", "phoenix"] * 3
_BEFORE_THEIR_TURN: dict[str, dict[str, Any]] = {
    "sakura": {
        "distance": 4,
        "turn": 5,
        "a": {"life": 7, "aura": 4, "deck": ["Slash", "Brandish"]},
        "b": {"hand": ["Slash", "Brandish"], "vigor": 1, "deck": ["Cut Down", "Glancing Strike"]},
    },
    "spirit": {
        "turn": 7,
        "a": {"deck": _DECK},
        "b": {"hand": ["kasha"], "field": ["ember-imp", "hellhound"], "mana": 3, "deck": _DECK},
    },
}
_TURN = 9


def _sit(app: App, game: str, match: Match[Any]) -> None:
    def lay_out() -> ForecastScreen:
        session = Session(match, (0,), ("seat.you", "seat.opponent"), {1: greedy_bot})
        session.from_the_top = False
        ways, hints = starting_again(lay_out), hint_source(session)
        return ForecastScreen(app, session.ports(), SKINS[game].table, ways, hints)

    app.show(lay_out())
    settle(app)


def _forecast(app: App, *, pointing: bool = False, opened: bool = False) -> None:
    pairs = (("tokoyo", "saine"), ("yurina", "himika"))
    decks = [stock_deck([catalogue().goddess(name) for name in pair]) for pair in pairs]
    match, rng = Match(Duel, new_duel(decks, 3, first=0)), Rng(0)
    while match.decision and (match.game.state.turn, match.decision.kind) != (_TURN, "main"):
        match.answer(greedy_bot(match, rng))
    app.change_profile(shows_forecast=True)
    _sit(app, "sakura", match)
    strip = app.screen.find("forecast strip")
    assert isinstance(strip, ForecastStrip) and strip.forecast is not None
    for distance in range(len(strip.cells)):
        strip.forecast.at(distance)
    if pointing:
        point_at(app, "forecast 4")
    if opened:
        click(app, "forecast 4")


def _recap(app: App, game: str) -> None:
    rules, rng = edition(game), Rng(0)
    match = Match(rules.rules, rules.position(_BEFORE_THEIR_TURN[game]))
    match.answer(END)
    while (asked := match.decision) and (asked.seat, asked.kind) != (0, rules.main_decision):
        match.answer(greedy_bot(match, rng) if asked.seat else asked.default or PASS)
    _sit(app, game, match)
    press(app, pygame.K_n)


SHOTS: dict[str, Shot] = {
    "forecast": _forecast,
    "forecast-caption": partial(_forecast, pointing=True),
    "forecast-cards": partial(_forecast, opened=True),
    "recap": partial(_recap, game="sakura"),
    "recap-spirit": partial(_recap, game="spirit"),
}
