"""Films the opening and the last turn of a real duel for the README, as play.webp beside this.

pip install -e ".[film]" && python docs/images/film.py
"""

import os
from pathlib import Path

import pygame
from PIL import Image, ImageChops, ImageStat

from game.client.app import App
from game.client.bench import player
from game.client.match_screen import MatchScreen
from game.engine.rng import Rng
from game.progress.profile import Profile

SEED = 8
FRAME_RATE, SPEED = 15, 1.1
DRAWN, SHOWN = (1440, 810), (720, 405)
OPENING_SECONDS = 1.3
QUIET = 0.9
"""A frame of play that differs from the last by less than this, in grey levels, is cut."""


def play(last_turn: int | None) -> tuple[int, list[Image.Image]]:
    """The turn that the duel ends on. Given that, the film too."""
    app, rng = App(DRAWN, "en", 1, Profile(welcomed=True)), Rng(SEED)
    surface, frames, dt = pygame.Surface(DRAWN), [], SPEED / FRAME_RATE
    player.deal(app, rng)
    screen = app.screen
    assert isinstance(screen, MatchScreen)
    for number, act in enumerate(player.play(app, rng, dt)):
        act()
        app.update(dt)
        dial = screen.table.dial
        opening = number < OPENING_SECONDS * FRAME_RATE
        if last_turn is not None and (opening or (dial.turn, dial.phase) == (last_turn, "main")):
            app.stage.caches.canvas.forget()  # Every frame is then drawn in full.
            app.draw(surface)
            whole = Image.frombytes("RGB", DRAWN, pygame.image.tobytes(surface, "RGB"))
            frame = whole.reduce(DRAWN[0] // SHOWN[0])
            if opening or ImageStat.Stat(ImageChops.difference(frame, frames[-1])).mean[1] > QUIET:
                frames.append(frame)
    return screen.table.dial.turn, frames


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pygame.display.init()
    last_turn, _ = play(None)
    _, (first, *rest) = play(last_turn)
    path = Path(__file__).with_name("play.webp")
    first.save(path, save_all=True, append_images=rest, duration=1000 // FRAME_RATE, quality=55)
    print(f"{path}: {1 + len(rest)} frames, {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
