"""The CPU that the window's own loop takes when busy, when left alone and when minimised."""

import time
from collections.abc import Iterator
from itertools import repeat

import pygame

from game.client.shell import pacing
from game.client.shell.app import App
from game.client.shell.window import Window
from game.client.table.match_screen import MatchScreen
from game.devtools.bench import player
from game.engine.rng import Rng

_SECONDS = 3.0


def measure(app: App, window: Window) -> dict[str, float]:
    rng = Rng(0)
    player.deal(app, rng)
    playing = player.play(app, rng, 1 / pacing.FULL_RATE)
    _load(app, window, playing)  # Past the versus splash.
    busy = _load(app, window, playing)
    assert isinstance(app.screen, MatchScreen)
    app.screen.skip()
    while app.idle_seconds < pacing.RESTFUL:
        app.update(0.5)
    window.frame(app)
    idle = _load(app, window, repeat(tuple))
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    minimised = _load(app, window, repeat(tuple))
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
    return {
        "busy_cpu_percent": round(100 * busy, 1),
        "idle_cpu_percent": round(100 * idle, 1),
        "minimised_cpu_percent": round(100 * minimised, 1),
    }


def _load(app: App, window: Window, inputs: Iterator[player.Input]) -> float:
    """The share of one core that the whole process uses, without the bot's thinking."""
    began, spent = time.perf_counter(), 0.0
    while (elapsed := time.perf_counter() - began) < _SECONDS:
        act = next(inputs)
        before = time.process_time()
        act()
        window.frame(app)
        spent += time.process_time() - before
    return spent / elapsed
