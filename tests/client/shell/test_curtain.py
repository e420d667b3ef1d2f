"""The press that lifts a curtain, given twice, answers nothing behind it."""

import pygame
import pytest

from game.client.table.match_dialogs import Curtain
from game.storage.profile import INSTANT

SLASH, REACTION = "01-yurina-o-n-1", "04-tokoyo-o-n-2"
START = {"distance": 4, "a": {"hand": [SLASH]}, "b": {"hand": [REACTION]}}
PRESSES = {
    "space": lambda user: user.press(pygame.K_SPACE),
    "enter": lambda user: user.press(pygame.K_RETURN),
    "keypad enter": lambda user: user.press(pygame.K_KP_ENTER),
    "pad a": lambda user: user.push("a"),
    "pad x": lambda user: user.push("x"),
}


@pytest.fixture
def defender(sit):
    """At the curtain, with the question about a reaction behind it."""

    def defender(speed):
        user = sit(START, humans=(0, 1), speed=speed)
        user.lift_curtain(user.activate)
        user.press("1")
        user.watch()
        assert isinstance(user.dialog, Curtain) and user.match.decision.kind == "reaction"
        return user

    return defender


@pytest.mark.parametrize("speed", [1.0, INSTANT])
@pytest.mark.parametrize("press", PRESSES.values(), ids=PRESSES)
def test_the_reaction_is_answered_only_once_it_has_been_on_show(defender, press, speed):
    user = defender(speed)
    asked = len(user.match.history)
    for gap in (0, 0.1, 0.3, 0.7):
        press(user)
        assert user.dialog is None and len(user.match.history) == asked
        user.wait(gap)
    press(user)
    assert user.match.history[asked].kind == "reaction"


def test_a_slow_double_click_presses_nothing_behind_the_curtain(defender):
    user = defender(INSTANT)
    at = user.point("ready")
    user.click_at(at)
    user.wait(0.45)
    button = user.find("pass")
    button.parent.position = (0, 0)
    x, y = user.app.stage.from_pixels(at)
    button.position = (x - 30, y - 20)
    user.click_at((at[0] + 10, at[1]))
    assert user.match.decision.kind == "reaction"
    user.wait(0.2)
    user.click_at(at)
    assert user.match.decision.kind == "damage"


@pytest.mark.parametrize("answer", [lambda user: user.press("q"), lambda user: user.click("pass")])
def test_an_aimed_answer_counts_at_once(defender, answer):
    user = defender(INSTANT)
    user.press(pygame.K_SPACE)
    user.wait(0.1)
    answer(user)
    assert user.match.decision.kind == "damage"
