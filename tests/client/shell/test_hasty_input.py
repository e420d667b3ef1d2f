"""A press that was meant for one thing never lands on another."""

import pygame
import pytest

from game.engine.decisions import END, Move
from tests.client.helpers import User, hand_card

SLASH, DRAWING = "01-yurina-o-n-1", "01-yurina-o-n-4"
SWING, CUT_DOWN, SHOOT = "02-saine-o-n-1", "02-saine-o-n-2", "03-himika-o-n-1"
FULL_HAND = {"distance": 4, "a": {"hand": [SLASH, CUT_DOWN, SWING, SHOOT]}, "b": {"aura": 0}}


def moves(user):
    return [each.move for each in user.match.history if each.seat == 0]


def double_click(user, at, gap):
    user.click_at(at)
    user.wait(gap, step=0.02)
    user.click_at(at)
    user.watch()


@pytest.mark.parametrize("gap", [0.02, 0.12, 0.3])
def test_a_double_click_plays_one_card(sit, gap):
    user = sit(FULL_HAND)
    x, y = user.point(hand_card(user, SLASH))
    double_click(user, (x + 30, y), gap)
    assert moves(user) == [Move("play", (SLASH,))]


def test_two_quick_clicks_on_a_basic_action_take_it_twice(sit):
    user = sit({"a": {"vigor": 2}})
    double_click(user, user.point("advance"), 0.1)
    assert moves(user) == [Move("advance")] * 2


def test_a_double_click_leaves_a_warning_open(sit):
    user = sit({"distance": 4, "a": {"vigor": 1, "hand": [DRAWING]}})
    double_click(user, user.point("advance"), 0.1)
    assert user.dialog.name == "warning"


def test_a_double_click_on_next_asks_for_no_hint():
    user = User(newcomer=True)
    user.click("first_lesson")
    user.watch()
    double_click(user, user.point("next"), 0.1)
    user.press(pygame.K_SPACE)
    assert (user.lesson.step_number, user.lesson.hints) == (2, 0)


def test_a_number_key_plays_the_card_that_wears_it(sit):
    user = sit(FULL_HAND)
    user.press("1")
    user.wait(0.4)
    user.press("2")
    assert moves(user) == [Move("play", (SLASH,)), Move("play", (CUT_DOWN,))]


def test_space_does_not_use_what_the_mouse_rests_on(sit):
    user = sit({"a": {"vigor": 1}})
    user.point("end")
    user.press(pygame.K_SPACE)
    assert END not in moves(user)


def test_skipping_the_last_blow_does_not_skip_the_result(sit):
    user = sit({"distance": 4, "a": {"hand": [SLASH]}, "b": {"aura": 0, "life": 1}})
    for key in ("1", pygame.K_SPACE, pygame.K_SPACE):
        user.press(key)
        user.wait(0.1)
    assert user.dialog.name == "result"


def test_a_modifier_key_skips_nothing(sit):
    user = sit({"a": {"vigor": 1}})
    user.press("A")
    user.press(pygame.K_LALT)
    assert user.screen.busy


def test_the_first_click_after_a_curtain_counts(sit):
    user = sit({"b": {"deck": [SLASH, SWING]}}, humans=(0, 1))
    user.lift_curtain(user.click)
    user.click("end")
    user.click("advance")
    user.lift_curtain(user.click)
    user.click("pass")
    assert user.match.history[-1].kind == "rebuild"


def test_a_refusal_shows_over_a_tooltip_and_then_goes(sit):
    user = sit({"a": {"hand": [SLASH]}})
    user.point("end")
    user.press("1")
    assert "Reaches 3-4" in user.reads(user.table.caption)
    user.wait(4, step=0.5)
    assert user.reads(user.table.caption) == ""


def test_a_cards_keyword_opens_by_keys(sit):
    user = sit({"a": {"hand": ["Sunny Stage"]}})
    user.tab_to(hand_card(user, "04-tokoyo-o-n-7"))
    user.press("I")
    user.activate("link")
    assert user.dialog.term == "terminal"
