"""The most memory that the process has held, over many duels in a row."""

import sys

from pygame import Surface
from tqdm import tqdm

from game.client.shell.app import App
from game.client.table.match_screen import MatchScreen
from game.devtools.bench import player
from game.engine.rng import Rng

_STEP = 1.0
_WATCHED_STEPS = 40
"""A duel is hurried through. After so many steps its animations are skipped."""
_READINGS = 5


def peak_megabytes() -> int | None:
    """None on Windows, where Python cannot tell."""
    if sys.platform == "win32":
        return None
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6)


def measure(app: App, duels: int) -> dict[int, int | None]:
    """The peak after some of the duels, by their number. Each has new decks and a new screen."""
    peaks, surface = {}, Surface(app.stage.size, 0, 32)
    for number in tqdm(range(1, duels + 1), disable=None, leave=False):
        rng = Rng(number)
        player.deal(app, rng)
        for step, act in enumerate(player.play(app, rng, _STEP)):
            act()
            app.update(_STEP)
            if step > _WATCHED_STEPS and isinstance(app.screen, MatchScreen):
                app.screen.skip()
            if step <= _WATCHED_STEPS or step % 4 == 0:
                app.draw(surface)
        if (duels - number) % max(1, duels // _READINGS) == 0:
            peaks[number] = peak_megabytes()
    return peaks
