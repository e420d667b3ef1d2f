"""Hints, and the review of a game."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, TypeVar

import pygame

from game.ai.bots import greedy_bot, random_bot
from game.ai.coach.review import Review, ReviewEffort, choices, reviewing, turn_starts
from game.ai.search import Effort
from game.ai.worker import Thinker, Thought
from game.client.modes.review.retry_screen import RetryScreen
from game.client.modes.review.screen import ReviewScreen
from game.client.play.hints.asking import hint_source
from game.client.play.hints.hinted_screen import HintedScreen
from game.client.play.local_port import session_behind
from game.client.play.session import Session
from game.client.play.skins import SKINS
from game.client.shell.app import App
from game.client.table.ways import starting_again
from game.client.ui import routes
from game.devtools.shots.posing import Shot, click, press, settle
from game.engine.dealer import Conditions
from game.engine.match import Match
from game.engine.rng import Rng
from game.games import edition
from game.storage.seating import Player, Seating

T = TypeVar("T")

HASTY = ReviewEffort(Effort(2, 1, 1, 1), Effort(3, 1, 1, 1), Effort(1, 1, 1, 2))
"""A review that is quick enough for screenshots and tests."""

_SEATING = Seating((Player("seat.you"), Player("seat.opponent", bot="greedy")))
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
_DECKS = {"sakura": ("yurina-saine", "yurina-himika")}
"""Random decks would make another game whenever the roster grew."""
_LAPSES = 7
_LONGEST_TRY = 200


class _Idler(Thinker):
    """Never finishes a thought, so that a screen stays as it is while it waits."""

    def think(self, task: Callable[[], T], fallback: Callable[[], T], seconds: float) -> Thought[T]:
        return Thought(task, fallback, seconds)


def _hint(app: App, game: str) -> None:
    def lay_out() -> HintedScreen:
        match = Match(edition(game).rules, edition(game).position(_STARTS[game]))
        session = Session(match, (0,), ("seat.you", "seat.opponent"), {1: greedy_bot})
        ways, hints = starting_again(lay_out), hint_source(session)
        return HintedScreen(app, session.ports(), SKINS[game].table, ways, hints)

    app.show(lay_out())
    settle(app)
    press(app, pygame.K_h)


@cache
def _reviewed(game: str) -> tuple[Match[Any], Review]:
    """A game in which the player now and then moves at random, with its later turns reviewed."""
    rng, dealer = Rng(3), edition(game).dealer
    decks = [dealer.named_deck(name) for name in _DECKS.get(game, ())] or [
        dealer.random_deck(rng),
        dealer.random_deck(rng),
    ]
    state = dealer.lay_out(decks, 3, Conditions(first=0))
    match = Match(edition(game).rules, state)
    while (asked := match.decision) is not None:
        lapse = asked.seat == 0 and asked.kind == "main" and rng.below(10) < _LAPSES
        match.answer((random_bot if lapse else greedy_bot)(match, rng))
    made = [each for each in choices(match, 0, HASTY) if each.line[0].kind == "main"][-14:]
    work, answer = reviewing(made, turn_starts(match), 0, 0), None
    while True:
        try:
            answer = work.send(answer).run()
        except StopIteration as finished:
            return match, finished.value


def _review(app: App, game: str = "sakura") -> None:
    match, review = _reviewed(game)
    screen = ReviewScreen(app, match, _SEATING, partial(app.go, routes.Title()))
    screen.reviews[0] = review
    app.show(screen)


def _working(app: App) -> None:
    thinker, app.thinker = app.thinker, _Idler()
    app.show(ReviewScreen(app, _reviewed("sakura")[0], _SEATING, partial(app.go, routes.Title())))
    app.update(0)
    app.thinker = thinker


def _clean_sheet(app: App) -> None:
    match, review = _reviewed("sakura")
    screen = ReviewScreen(app, match, _SEATING, partial(app.go, routes.Title()))
    screen.reviews[0] = review._replace(mistakes=[])
    app.show(screen)


def _retry(app: App, button: str) -> None:
    _review(app)
    if app.screen.find(button):
        click(app, button)


def _explained(app: App) -> None:
    _retry(app, "show 0")
    if isinstance(app.screen, RetryScreen):
        click(app, "to review")


def _verdict(app: App) -> None:
    _retry(app, "retry 0")
    for _ in range(_LONGEST_TRY):
        if not isinstance(screen := app.screen, RetryScreen) or app.dialogs:
            return
        if screen.port.decision is not None:
            screen.submit(greedy_bot(session_behind(screen.port).match, Rng(0)))
        settle(app)


SHOTS: dict[str, Shot] = {
    "hint": partial(_hint, game="sakura"),
    "hint-spirit": partial(_hint, game="spirit"),
    "review": _explained,
    "review-working": _working,
    "review-clean": _clean_sheet,
    "review-spirit": partial(_review, game="spirit"),
    "review-retry": partial(_retry, button="retry 0"),
    "review-line": partial(_retry, button="show 0"),
    "review-verdict": _verdict,
}
