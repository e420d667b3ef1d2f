"""Our frames and the reference frame, timed in turn."""

from collections.abc import Iterator
from statistics import median, quantiles

import pygame
from pygame import Surface

from game.client.shell import pacing
from game.client.shell.app import App
from game.client.ui import routes
from game.devtools.bench import clock, player
from game.engine.rng import Rng

SIZE = (1920, 1080)
DT = 1 / 60
_FIRST_SEED = 3  # A short duel, in which first-time draws weigh the more.
_RUN = 30
"""Frames of ours between two runs of the reference. Each side then finds its own data cached."""
_REFERENCE_RUN = 6


class ReferenceFrame:
    """One opaque blit, then 30 cards, 40 tokens and 150 particles, all converted and unrotated."""

    def __init__(self) -> None:
        rng = Rng(0)
        self._target, ground = Surface(SIZE, 0, 32), Surface(SIZE, 0, 32)
        ground.fill((30, 20, 50))
        self._blits = [(ground, (0, 0))]
        for count, size in ((30, (180, 252)), (40, (32, 32)), (150, (16, 16))):
            for _ in range(count):
                picture = Surface(size, pygame.SRCALPHA, 32)
                pygame.draw.rect(picture, (240, 200, 210, 240), ((0, 0), size), border_radius=8)
                x, y = (rng.choice(range(SIZE[axis] - size[axis])) for axis in (0, 1))
                self._blits.append((picture, (x, y)))

    def times(self, count: int) -> Iterator[float]:
        self._target.fblits(self._blits)  # Untimed, so that it does not pay for our turn.
        for _ in range(count):
            began = clock.now()
            self._target.fblits(self._blits)
            yield clock.now() - began


def measure(app: App, duels: int) -> dict[str, float]:
    """Every frame of some whole duels counts, from the wipe that brings it in to the result."""
    surface, reference = Surface(SIZE, 0, 32), ReferenceFrame()
    ours: list[float] = []
    theirs: list[float] = []
    app.go(routes.Title())
    for _ in range(3):  # So that the first duel too is wiped in from a running window.
        app.update(1)
        app.draw(surface)
    pacing.calm_collector()
    for seed in range(_FIRST_SEED, _FIRST_SEED + duels):
        rng = Rng(seed)
        player.deal(app, rng)
        for act in player.play(app, rng, DT):
            if len(ours) % _RUN == 0:
                theirs += reference.times(_REFERENCE_RUN)
            began = clock.now()
            act()
            app.update(DT)
            app.draw(surface)
            ours.append(clock.now() - began)
    usual, slow, bare = median(ours), quantiles(ours, n=100)[-1], median(theirs)
    return {
        "frames": len(ours),
        "frame_median_ms": round(usual * 1000, 2),
        "frame_p99_ms": round(slow * 1000, 2),
        "frame_longest_ms": round(max(ours) * 1000, 1),
        "reference_frame_ms": round(bare * 1000, 2),
        "reference_frame_p99_ms": round(quantiles(theirs, n=100)[-1] * 1000, 2),
        "frame_median_ratio": round(usual / bare, 2),
        "frame_p99_ratio": round(slow / bare, 2),
    }
