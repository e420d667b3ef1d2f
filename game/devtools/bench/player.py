"""Someone who plays a duel against the automa briskly, and watches all of it."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from game.ai.bots import greedy_bot
from game.client.play.duel_start import start_duel
from game.client.play.local_port import session_behind
from game.client.shell.app import App
from game.client.table.match_screen import MatchScreen
from game.engine.decisions import Move
from game.engine.rng import Rng
from game.sakura.decks.deck import Deck, ready_decks

_LOOKING_SECONDS, _POINTING_SECONDS = 0.1, 0.25

Input = Callable[[], object]


def deal(app: App, rng: Rng) -> None:
    decks: list[Deck] = [rng.choice(list(ready_decks().values())).deck for _ in range(2)]
    app.profile.tips = False  # They have met it all before.
    start_duel(app, decks, solo=True)


def play(app: App, rng: Rng, dt: float) -> Iterator[Input]:
    """What the player does before each frame, until the result is shown.

    They point at the control for each move, and then make it. They think between frames.
    """
    screen = app.screen
    assert isinstance(screen, MatchScreen)
    match = session_behind(screen.port).match
    while screen.busy or match.decision is not None:
        if screen.busy:
            yield _nothing
            continue
        yield from [_nothing] * round(_LOOKING_SECONDS / dt)
        move = greedy_bot(match, rng)
        for node in screen.table.controls.nodes_for(move)[:1]:
            at = app.stage.pixel_centre(node)
            yield partial(app.handle, pygame.Event(pygame.MOUSEMOTION, pos=at))
        yield from [_nothing] * round(_POINTING_SECONDS / dt)
        yield partial(_make, app, screen, move)


def _make(app: App, screen: MatchScreen, move: Move) -> None:
    for dialog in app.dialogs[::-1]:
        dialog.close()
    screen.submit(move)


def _nothing() -> None:
    pass
