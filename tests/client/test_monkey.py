"""Seeded random input, in and out of animations, never raises and never leads to a dead end."""

import pygame
import pytest

from game.client.screens.title import TitleScreen
from game.client.shots import SHOTS
from game.engine.rng import Rng
from game.engine.words import LANGUAGES
from tests.client.helpers import User

KEYS = [
    *map(ord, "12345asdfgzxcqwreeuplihbv   "),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB, pygame.K_F1),
    *(pygame.K_RETURN, pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_BACKSPACE),
]
SIZES = [(1280, 720), (1400, 1050), (2560, 1080)]


def poke(user, rng):
    stage, roll = user.app.stage, rng.below(100)
    if roll < 45:
        user.press(rng.choice(KEYS), shift=not rng.below(8))
    elif roll < 85:
        nodes = [n for n in stage.focus.scope.walk() if n.on_click and n.shown]
        at = stage.pixel_centre(rng.choice(nodes)) if nodes else (5, 5)
        user.post(pygame.MOUSEMOTION, pos=at)
        if roll < 75:
            user.click_at(at, pygame.BUTTON_RIGHT if roll < 48 else pygame.BUTTON_LEFT)
    elif roll < 88:
        user.post(pygame.MOUSEWHEEL, y=rng.below(7) - 3)
    elif roll < 90:
        user.post(pygame.TEXTINPUT, text=rng.choice(["a", "終", "{", "\x00", "😀"]))
    else:
        user.app.update(rng.choice([0.02, 0.2, 0.7]))
    if not rng.below(400):
        user.app.stage.resize(rng.choice(SIZES))
    if not rng.below(150):
        user.look()


def find_the_way_out(user):
    for _ in range(40):
        if isinstance(user.screen, TitleScreen) and user.dialog is None:
            return
        user.watch(step=1)
        user.wait(0.7, step=0.7)
        scope = user.app.stage.focus.scope
        way = next((name for name in ("leave", "map", "ready") if scope.find(name)), None)
        if user.dialog and scope.find("confirm") and not user.dialog.name:
            way = "confirm"
        elif user.dialog is None and scope.find("pause"):
            way = "pause"
        user.click(way) if way else user.press(pygame.K_ESCAPE)
    raise AssertionError(f"stuck on {user.screen} under {user.dialog}")


def rampage(seed, start, pokes):
    rng = Rng(seed)
    user = User(rng.choice(LANGUAGES), seed=seed)
    SHOTS[start](user.app)
    for _ in range(pokes):
        poke(user, rng)
    find_the_way_out(user)


@pytest.mark.parametrize("start", ["table", "table-two-players", "lesson", "spirit-table"])
def test_a_short_rampage(start):
    rampage(0, start, 300)


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "start"), list(enumerate(SHOTS, 1)))
def test_a_long_rampage(seed, start):
    rampage(seed, start, 1500)
