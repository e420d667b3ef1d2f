"""`screenshot`: draws a real screen to a picture, with no window."""

import os
import re
from argparse import Namespace

import pygame

from game.client.shell.app import App
from game.devtools.shots import SHOTS, photograph
from game.engine.faults import TerminalError
from game.engine.reading import unknown
from game.storage.profile import Profile

_SIDES = range(320, 7681)


def run(options: Namespace) -> int:
    if options.list:
        print("\n".join(SHOTS))
        return 0
    if options.screen is None or options.out is None:
        raise TerminalError("screenshot needs a SCREEN and --out FILE; --list names the screens")
    if options.screen not in SHOTS:
        raise unknown("screen", options.screen, SHOTS)
    sides = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", options.size)
    if sides is None or any(int(side) not in _SIDES for side in sides.groups()):
        limits = f"{_SIDES.start} to {_SIDES.stop - 1}"
        raise TerminalError(
            f"--size must be like 1280x720, each side {limits}, not {options.size!r}"
        )

    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pygame.display.init()
    app = App((int(sides[1]), int(sides[2])), options.lang or "en", 1, Profile(tips=False))
    SHOTS[options.screen](app)
    picture = photograph(app)
    try:
        options.out.parent.mkdir(parents=True, exist_ok=True)
        with options.out.open("wb") as file:
            pygame.image.save(picture, file, options.out.suffix.lstrip(".") or "png")
    except (OSError, pygame.error) as error:
        raise TerminalError(f"{options.out}: {getattr(error, 'strerror', None) or error}") from None
    return 0
