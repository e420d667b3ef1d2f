"""The window's loop: resting, hiding, held keys and full screen."""

import pygame
import pytest

from game.client import pacing, window
from game.client.input import pads


@pytest.fixture
def loop(user, monkeypatch):
    """A frame of the real loop, which says how long it would have slept and whether it drew."""
    monkeypatch.setattr(pacing, "calm_collector", lambda: None)
    monkeypatch.setattr(pads, "start", lambda: None)
    made, notes = window.Window((1280, 720)), {}
    pygame.event.clear()
    monkeypatch.setattr(pygame.time, "wait", lambda ms: notes.update(slept=notes["slept"] + ms))
    monkeypatch.setattr(user.app, "draw", lambda _: notes.update(drew=True))

    def frame(*events):
        notes.update(slept=0, drew=False)
        for kind, fields in events:
            pygame.event.post(pygame.Event(kind, fields))
        made.frame(user.app)
        return notes["slept"], notes["drew"]

    user.app.open_settings("keys")
    yield frame
    pygame.key.set_repeat()
    made._window.destroy()


def test_an_idle_window_rests_until_it_is_touched(user, loop):
    assert loop() == (0, True)
    user.wait(pacing.RESTFUL + 1, step=1)
    assert loop() == (250, True)
    loop((pygame.CONTROLLERAXISMOTION, {"instance_id": 0, "axis": 0, "value": 900}))
    assert loop() == (250, True)
    loop((pygame.MOUSEMOTION, {"pos": (9, 9)}))
    assert loop() == (0, True)


def test_a_minimised_window_draws_nothing(loop):
    loop((pygame.WINDOWMINIMIZED, {}))
    assert loop() == (250, False)
    loop((pygame.WINDOWRESTORED, {}))
    assert loop() == (0, True)


def test_a_held_arrow_repeats_and_a_held_enter_does_not(user, loop):
    user.tab_to("keys:card.1")
    loop(*[(pygame.KEYDOWN, {"key": pygame.K_DOWN, "mod": 0})] * 3)
    assert user.app.stage.focus.focused.name == "keys:card.4"
    loop(*[(pygame.KEYDOWN, {"key": pygame.K_RETURN, "mod": 0})] * 3)
    assert user.dialog.name == "listening" and user.app.profile.keys == {}
