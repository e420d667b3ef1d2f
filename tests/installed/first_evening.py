"""What every way of getting the game must do in a real window.

The program is a black box. It is followed by what it draws and by what it saves.
"""

import pygame

from game.storage.match_files import read_start, unpack_match
from game.storage.profile import INSTANT, open_profile
from tests.client.helpers import User
from tests.installed.desktop import SIZE, eventually, workers

QUICK = {"speed": INSTANT, "reduced_motion": True, "tips": False}
LESSON_KEYS = ("Return", "1", "space", "1", "space", "2", "space", "3", "space")
"""One for each step. Enter also takes the welcome's offer."""
HINT_LABELS = ("coach.hint", "coach.thinking", "coach.guide.moves")


def spend_first_evening(desktop, command, home):
    """`home` is the data folder of the test's own process too."""
    profile, store = open_profile()
    for name, value in QUICK.items():
        setattr(profile, name, value)
    store.save(profile)
    with desktop.running(command, home):
        finish_first_lesson(desktop)
    button, looks = leave_duel_with_master()
    with desktop.running(command, home):
        worker = press_until(desktop, ["Return"], lambda: workers(home), "the worker")
        ask_for_hint(desktop, button, looks)
        turn = saved_duel(home).summary.turn
        keys = ["e", "1", "space"]
        press_until(desktop, keys, lambda: saved_duel(home).summary.turn >= turn + 2, "its turn")
        # A worker that fails is replaced, and the window answers in its place.
        assert workers(home) == worker
    eventually(lambda: not workers(home), "the worker to end")


def press_until(desktop, keys, found, what):
    """A key is lost on a window that is busy, so it is pressed again."""
    return eventually(lambda: found() or desktop.press(*keys), what)


def finish_first_lesson(desktop):
    def steps_taken():
        profile, _ = open_profile()
        taken = len(profile.bookmark.actions) if profile.bookmark else 0
        return len(LESSON_KEYS) if profile.stars else taken

    for at, key in enumerate(LESSON_KEYS):
        press_until(desktop, [key], lambda at=at: steps_taken() > at, f"step {at + 1}")
    stars = eventually(lambda: open_profile()[0].stars, "the stars")
    assert stars == {"first-strike": 3}


def leave_duel_with_master():
    """Saved in the player's main phase. Gives the hint's button, and how each label looks on it."""
    user = User(size=SIZE, **QUICK)
    for name in ("solo", "free", "master", "start"):
        user.watch()
        user.click(name)
    user.watch()
    while user.match.decision.kind != "main":
        user.press(pygame.K_SPACE)
        user.watch()
    node, stage = user.find("hint"), user.app.stage
    corner, far = (stage.to_pixels(node.to_world(at)) for at in ((0, 0), (node.width, node.height)))
    button = pygame.Rect(corner, pygame.Vector2(far) - corner)
    looks = {}
    for label in HINT_LABELS:
        user.screen._name_button(label)
        user.watch()
        looks[label] = pygame.image.tobytes(user.look().subsurface(button), "RGB")
    user.app.flush()
    return button, looks


def ask_for_hint(desktop, button, looks):
    def label():
        seen = pygame.image.tobytes(desktop.picture().subsurface(button), "RGB")
        gaps = {
            name: sum(abs(a - b) for a, b in zip(seen, look, strict=True)) / len(seen)
            for name, look in looks.items()
        }
        return min(gaps, key=gaps.get) if min(gaps.values()) < 4 else None

    eventually(lambda: label() == "coach.hint", "the table")
    desktop.press("h")
    eventually(lambda: label() == "coach.guide.moves", "the hint")


def saved_duel(home):
    (path,) = home.glob("matches/*.sakura")
    return unpack_match(path, read_start(path))
