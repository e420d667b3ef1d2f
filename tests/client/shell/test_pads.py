"""Gamepads: plugging in, steering, prompts, two at once, and whole games by pad alone."""

import ctypes
from copy import copy
from functools import partial

import pygame
import pytest
from pygame._sdl2 import controller

from game.client.base import pads
from game.client.base.prompts import button_legend
from game.client.modes.title import TitleScreen
from game.client.table.match_dialogs import Curtain
from game.client.ui import routes
from game.devtools.shots import SHOTS
from game.engine.rng import Rng
from game.scene import Scroller
from tests.client.helpers import User, hand_card, lively_move, make_move, make_spirit_move

SLASH = "01-yurina-o-n-1"
IN_REACH = {
    "distance": 4,
    "a": {"hand": ["Slash", "Brandish"], "vigor": 2, "deck": ["Cut Down", "Hilt Strike"]},
    "b": {"aura": 0, "hand": ["Slash"], "deck": ["Cut Down", "Hilt Strike"]},
}
X, Y = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY


def focused(user):
    return user.app.stage.focus.focused


def play_out(user, mover, hands, seed):
    """`hands` gives each seat its pad."""
    rng = Rng(seed)
    while True:
        user.watch(step=1)
        if user.match.decision is None:
            break
        use = partial(user.choose, pad=hands[user.match.decision.seat])
        user.lift_curtain(use)
        assert focused(user) is not None
        options, given = user.match.decision.options, len(user.match.history)
        move = lively_move(user, rng) if mover is make_move else rng.choice(options[-4:])
        mover(user, move, use)
        assert user.match.history[given].move == move
    assert user.dialog.name == "result"
    user.choose("leave")
    assert isinstance(user.screen, TitleScreen)


def test_a_whole_duel_by_pad_from_the_title_screen(user):
    for control in ("solo", "free", "0:yurina-saine", "1:himika-tokoyo", "start"):
        user.choose(control)
    play_out(user, make_move, (0, 0), seed=1)


@pytest.mark.slow
def test_a_whole_duel_on_two_pads(user):
    for control in ("versus", "quick", "0:hajimari-a", "start"):
        user.choose(control)
    play_out(user, make_move, (0, 1), seed=3)


@pytest.mark.slow
def test_a_whole_game_of_play_spirit_by_pad(user):
    for control in ("spirit", "solo", "start"):
        user.choose(control)
    play_out(user, make_spirit_move, (0, 0), seed=1)


def test_a_real_pad_is_heard_from_when_it_is_plugged_in_until_it_is_pulled_out(user):
    """SDL's virtual pads take the same way through SDL as real ones."""
    sdl = ctypes.CDLL(pygame.base.__file__)
    if not hasattr(sdl, "SDL_JoystickAttachVirtual"):
        pytest.skip("SDL's functions cannot be reached through pygame here")
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p

    def pump():
        for event in pygame.event.get():
            user.app.handle(event)
        user.wait(0)

    pads.start()
    try:
        pump()
        before = len(user.app.devices.pads)
        index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
        pump()
        assert len(user.app.devices.pads) == before + 1
        assert "is connected" in user.reads(user.app.stage.root)
        stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        for down in (1, 0):
            sdl.SDL_JoystickSetVirtualButton(stick, pygame.CONTROLLER_BUTTON_START, down)
            pump()
        assert user.dialog.name == "settings" and user.app.devices.legend("Esc").text == "B"
        sdl.SDL_JoystickDetachVirtual(index)
        pump()
        assert len(user.app.devices.pads) == before
        assert user.app.devices.legend("Esc").text == "Esc"
    finally:
        controller.quit()


def test_the_first_press_only_shows_the_focus(sit):
    user = sit(IN_REACH)
    user.push("a")
    assert not user.match.history and focused(user) is hand_card(user, SLASH)


def test_the_prompts_follow_the_device_used_last(sit):
    user = sit(IN_REACH)
    end, card, advance = user.find("end"), hand_card(user, SLASH), user.find("advance")

    def prompts():
        user.wait(0)
        return [[t for t in user.reads(n).split("\n") if len(t) == 1] for n in (end, card, advance)]

    assert prompts() == [["E"], ["1"], ["A"]]
    user.push("right")
    assert prompts() == [["Y"], [], []]
    user.post(pygame.MOUSEMOTION, pos=(5, 5))
    assert prompts() == [["E"], ["1"], ["A"]]


@pytest.mark.parametrize(
    ("name", "lower", "shoulder"),
    [
        ("Xbox Series X Controller", "A", "LB"),
        ("PS5 Controller", "×", "L1"),
        ("Nintendo Switch Pro Controller", "A", "L"),
        ("Some Other Pad", "A", "LB"),
    ],
)
def test_each_make_of_pad_has_its_own_legends(name, lower, shoulder):
    make = pads.make_of(name)
    assert [button_legend(each, make).text for each in ("a", "lb")] == [lower, shoulder]


def test_the_buttons_at_a_table(sit):
    user = sit(IN_REACH)
    user.choose("advance")
    user.watch()
    assert user.match.game.view(0).distance == 3
    user.push("lt")
    user.watch()
    assert user.match.game.view(0).distance == 4
    user.steer_to(hand_card(user, SLASH))
    assert "RT" in user.reads(user.app.stage.root.find("inspect hint"))
    for button, dialog in (("rt", "zoom"), ("start", "")):
        user.push(button)
        assert user.dialog.name == dialog
        user.push("b")
        assert user.dialog is None and focused(user) is hand_card(user, SLASH)
    user.push("y")
    assert str(user.match.history[0].move) == "end"


def test_the_focus_leaves_a_played_card_for_another_move_and_not_for_end_turn(sit):
    user = sit(IN_REACH)
    user.choose(hand_card(user, SLASH))
    user.watch()
    assert focused(user).name == "advance"


def test_each_new_decision_leads_the_focus_away_from_end_turn(sit):
    """A decision that has been dropped often leaves its address to the next."""
    user = sit(IN_REACH)
    user.push("down")
    controls, focus = user.table.controls, user.app.stage.focus
    for _ in range(10):
        focus.set(controls.end_button)
        controls.offer(None)
        controls.offer(copy(user.match.decision))
        assert focus.focused is not controls.end_button


def test_a_stick_steps_once_then_repeats_and_ignores_a_slight_lean(user):
    user.app.go(routes.Settings("keys"))
    user.steer_to("keys:card.1")
    user.tilt(Y, 9000)
    assert focused(user).name == "keys:card.1"
    for value in (30000, 17000, 31000):
        user.tilt(Y, value)
        user.tilt(X, 4000)
    user.wait(0.3)
    assert focused(user).name == "keys:card.2"
    user.wait(0.1)
    assert focused(user).name == "keys:card.3"
    user.tilt(Y, 0)
    user.wait(1)
    assert focused(user).name == "keys:card.3"


def test_a_pad_pulled_out_while_held_stops_repeating(user):
    user.app.go(routes.Settings("keys"))
    user.steer_to("keys:card.1")
    user.tilt(Y, 30000)
    user.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    user.wait(1)
    assert focused(user).name == "keys:card.2"


def test_the_right_stick_scrolls_a_list(user):
    user.app.go(routes.Glossary("sakura"))
    scroller = next(node for node in user.dialog.walk() if isinstance(node, Scroller))
    user.tilt(pygame.CONTROLLER_AXIS_RIGHTY, 30000)
    assert scroller.offset > 0


def test_the_pad_that_lifts_the_curtain_has_the_table_until_it_falls_or_is_pulled_out(sit):
    user = sit(IN_REACH, humans=(0, 1))
    user.push("x", pad=0)
    user.watch()
    user.push("y", pad=1)
    assert not user.match.history and "other gamepad" in user.reads(user.app.stage.root)
    user.push("y", pad=0)
    user.watch()
    assert isinstance(user.dialog, Curtain)
    user.push("x", pad=1)
    user.watch()
    user.push("start", pad=0)
    assert user.dialog is None
    user.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=1)
    user.push("start", pad=0)
    assert "Paused" in user.reads()


def test_no_button_passes_a_curtain_that_has_just_fallen_or_opens_a_menu_behind_it(user):
    SHOTS["curtain"](user.app)
    user.push("a", "x")
    user.watch()
    user.push("b", "start", "ls", "rt")
    assert [type(each) for each in user.app.dialogs] == [Curtain] and not user.table.visible


def test_a_lesson_is_read_on_with_the_main_button():
    user = User(newcomer=True)
    user.push("a")
    user.watch()
    user.push("down")
    user.steer_to("next")
    user.push("a")
    user.watch()
    assert user.lesson.step_number == 2 and [focused(user)] == user.table.controls.usable
    user.push("a")
    user.watch()
    assert focused(user).name == "next"


def test_the_list_of_controls_changes_with_the_device(sit):
    user = sit(IN_REACH)
    user.press(pygame.K_F1)
    assert "Full screen" in user.reads()
    user.push("down")
    assert "Full screen" not in user.reads() and "RB" in user.reads()
    assert len(user.app.dialogs) == 1
