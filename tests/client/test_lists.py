"""Lists follow a touchpad, and a drag."""

import pygame
import pytest

from game.client.games.sakura.decks.pair_shelf import PairShelf
from game.client.ui import routes
from game.scene import Scroller
from game.scene.scroller import WHEEL_STEP
from tests.storage.helpers import AUTOMA, dealt, saved_session


def first(user, kind):
    return next(node for node in user.app.stage.focus.scope.walk() if isinstance(node, kind))


def stroke(user, steps):
    """A touchpad moves by eighths, and only the event that completes a step arrives."""
    for _ in range(abs(steps)):
        way = 1 if steps > 0 else -1
        user.post(pygame.MOUSEWHEEL, x=0, y=way, precise_x=0.0, precise_y=way / 8)
        user.wait(0.05)


def pull(user, node, up):
    x, y = node.centre()
    user.drag(node, (x, y - up))


@pytest.fixture
def terms(user):
    user.app.go(routes.Glossary("sakura"))
    user.watch()
    return first(user, Scroller)


@pytest.fixture
def history(user):
    match = dealt("yurina", AUTOMA)
    for number in range(13):
        saved_session(user.app.matches, match, AUTOMA, name=f"game{number}")
    user.click("history")
    user.point("open 3")
    return user.screen


def test_a_touchpad_scrolls_as_far_as_a_wheel(user, terms):
    user.point(terms)
    stroke(user, -3)
    assert terms.offset == 3 * WHEEL_STEP


def test_a_stroke_of_a_touchpad_turns_one_page_and_so_does_each_notch(user, history):
    stroke(user, -6)
    assert history.page == 1
    user.wait(0.5)
    stroke(user, 1)
    assert history.page == 0
    for _ in range(2):
        user.post(pygame.MOUSEWHEEL, x=0, y=-1, precise_y=-1.0)
    assert history.page == 2


def test_a_sideways_stroke_turns_no_page(user, history):
    user.post(pygame.MOUSEWHEEL, x=1, y=0, precise_x=1.0, precise_y=-0.1)
    assert history.page == 0


def test_a_dragged_list_follows_the_pointer_and_opens_no_row(user, terms):
    shown = user.dialog.term
    pull(user, terms, 240)
    assert terms.offset == pytest.approx(240, abs=2) and user.dialog.term == shown
    user.post(pygame.MOUSEMOTION, pos=(200, 200))
    assert terms.offset == pytest.approx(240, abs=2)


def test_a_click_that_slips_a_little_is_still_a_click(user, terms):
    shown, row = user.dialog.term, [each for each in terms.content.children if each.on_click][4]
    pull(user, row, 9)
    assert terms.offset == 0 and user.dialog.term != shown


def test_a_drag_ends_when_the_window_loses_the_focus(user, terms):
    x, y = user.drag(terms, terms.centre(), release=False)
    user.post(pygame.WINDOWFOCUSLOST)
    user.post(pygame.MOUSEMOTION, pos=(x, y - 100))
    assert terms.offset == 0


def test_a_drag_turns_one_page(user, history):
    pull(user, user.find("open 4"), 400)
    assert user.screen is history and history.page == 1
    pull(user, user.find("open 0"), -200)
    assert user.screen is history and history.page == 0


def test_a_list_of_whole_rows_can_be_dragged(user):
    user.click("solo")
    user.click("free")
    shelf = first(user, PairShelf)
    pull(user, shelf, 190)
    assert shelf.offset == 200
