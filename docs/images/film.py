"""Films the opening and the last turn of a real duel for the README, as play.webp beside this.

pip install -e ".[film]" && python docs/images/film.py
"""

import os
from itertools import count
from pathlib import Path

import pygame
from PIL import Image, ImageChops, ImageStat

from game.client.play.local_port import session_behind
from game.client.shell.app import App
from game.client.table.match_screen import MatchScreen
from game.devtools.bench import player
from game.engine.events import TurnBegan
from game.engine.rng import Rng
from game.sakura.catalogue import catalogue
from game.sakura.rules.events import CardPlayed
from game.storage.profile import Profile

FRAME_RATE, SPEED = 15, 1.1
DRAWN, SHOWN = (1440, 810), (720, 405)
OPENING_SECONDS = (0.6, 1.3)
"""It starts once the banners are in, since a viewer that does not animate shows the first frame."""
QUIET = 0.9
"""A frame of play that differs from the last by less than this, in grey levels, is cut."""


def deal(seed: int) -> tuple[App, MatchScreen, Rng]:
    app, rng = App(DRAWN, "en", 1, Profile(welcomed=True)), Rng(seed)
    player.deal(app, rng)
    assert isinstance(app.screen, MatchScreen)
    return app, app.screen, rng


def worthy_last_turn(seed: int) -> int | None:
    """The turn that a duel ends on, if the player wins it then with a special and other cards."""
    app, screen, rng = deal(seed)
    match = session_behind(screen.port).match
    forms = (form for side in match.game.view(0).sides for form in side.goddesses)
    if len({catalogue().goddesses[form].base for form in forms}) < 4:
        return None
    for act in player.play(app, rng, 1):
        act()
        screen.skip()
    state, played = match.game.state, []
    for event in match.log.seen_by(0) if match.log else ():
        if isinstance(event, TurnBegan):
            played = []
        elif isinstance(event, CardPlayed) and event.seat == 0:
            played.append(catalogue().faces[event.card])
    has_special = len(played) > 1 and any(face.cost is not None for face in played)
    return state.turn if has_special and state.result and state.result.winner == 0 else None


def film(seed: int, last_turn: int) -> list[Image.Image]:
    app, screen, rng = deal(seed)
    surface, frames, dt = pygame.Surface(DRAWN), [], SPEED / FRAME_RATE
    for number, act in enumerate(player.play(app, rng, dt)):
        act()
        app.update(dt)
        dial = screen.table.dial
        opening = OPENING_SECONDS[0] <= number / FRAME_RATE < OPENING_SECONDS[1]
        if opening or (dial.turn == last_turn and dial.phase != "start"):
            app.stage.caches.canvas.forget()  # Every frame is then drawn in full.
            app.draw(surface)
            whole = Image.frombytes("RGB", DRAWN, pygame.image.tobytes(surface, "RGB"))
            frame = whole.reduce(DRAWN[0] // SHOWN[0])
            if opening or ImageStat.Stat(ImageChops.difference(frame, frames[-1])).mean[1] > QUIET:
                frames.append(frame)
    return frames


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pygame.display.init()
    # Any change to the cards or the bots changes what a seed plays, so none is fixed.
    first, *rest = next(film(seed, turn) for seed in count() if (turn := worthy_last_turn(seed)))
    path = Path(__file__).with_name("play.webp")
    first.save(path, save_all=True, append_images=rest, duration=1000 // FRAME_RATE, quality=55)
    print(f"{path}: {1 + len(rest)} frames, {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
