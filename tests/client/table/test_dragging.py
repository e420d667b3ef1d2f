"""Dragging cards to play them, on both tables."""

import pygame
import pytest

from game.client.games.spirit import layout
from game.devtools.shots.posing import sit as sit_at
from tests.client.helpers import hand_card

SLASH, BRANDISH = "01-yurina-o-n-1", "01-yurina-o-n-2"
BRIDGE = (960, 500)


@pytest.fixture
def duel(sit):
    return sit({"distance": 4, "a": {"hand": ["Slash", "Brandish"], "vigor": 1}, "b": {"aura": 0}})


@pytest.fixture
def spirit(user):
    sit_at(user.app, "spirit", "attack")
    user.watch()
    return user


def made(user, since=0):
    return [(each.move.verb, *each.move.cards) for each in user.match.history[since:]]


def test_a_card_let_go_over_the_bridge_is_played(duel):
    duel.drag(hand_card(duel, SLASH), BRIDGE)
    assert made(duel)[0] == ("play", SLASH)


def test_a_card_let_go_on_a_basic_action_pays_for_it(duel):
    duel.drag(hand_card(duel, BRANDISH), duel.find("advance"))
    assert made(duel) == [("advance", BRANDISH)]
    assert duel.match.game.view(0).sides[0].vigor == 1


def test_a_card_out_of_range_comes_back_and_says_why(duel):
    card = hand_card(duel, BRANDISH)
    at = duel.drag(card, BRIDGE, release=False)
    assert duel.table.cards.held is card and not card.eager
    duel.post(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_LEFT)
    assert made(duel) == [] and "you are at 4" in duel.reads(duel.table.caption)
    duel.watch()
    assert card.y > 900


@pytest.mark.parametrize("way", ["back", "escape", "right click", "another window", "notice"])
def test_a_drag_can_be_given_up(duel, way):
    card = hand_card(duel, SLASH)
    home = duel.app.stage.pixel_centre(card)
    at = duel.drag(card, BRIDGE, release=False)
    assert card.eager and "Slash" in duel.reads(duel.table.caption)
    if way == "back":
        duel.post(pygame.MOUSEMOTION, pos=(at := home))
    elif way == "escape":
        duel.press(pygame.K_ESCAPE)
    elif way == "right click":
        duel.click_at(at, pygame.BUTTON_RIGHT)
    elif way == "another window":
        duel.post(pygame.WINDOWFOCUSLOST)
    else:
        duel.screen.pause()
        duel.wait(0)
        duel.dialog.close()
    duel.post(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_LEFT)
    assert made(duel) == [] and duel.table.cards.held is None and duel.dialog is None


def test_a_click_that_slips_a_little_is_still_a_click(duel):
    x, y = duel.point(hand_card(duel, SLASH))
    duel.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_LEFT)
    duel.post(pygame.MOUSEMOTION, pos=(x + 6, y - 8))
    duel.post(pygame.MOUSEBUTTONUP, pos=(x + 6, y - 8), button=pygame.BUTTON_LEFT)
    assert made(duel)[0] == ("play", SLASH)


def test_a_spirit_card_is_played_by_leaving_the_hand(spirit):
    before = len(spirit.match.history)
    spirit.drag("a.hand:berserker", layout.field(mine=True).center)
    assert made(spirit, before)[0] == ("play", "berserker")


@pytest.mark.parametrize(
    ("target", "attacked"), [("b.field:hellhound", ("b:hellhound#1",)), ("opponent", ())]
)
def test_an_anima_attacks_what_it_is_let_go_on(spirit, target, attacked):
    before = len(spirit.match.history)
    spirit.drag(spirit.table.controls.keys_shown["A"], spirit.find(target))
    verb, _, *rest = made(spirit, before)[0]
    assert (verb, *rest) == ("attack", *attacked)


def test_an_active_anima_cannot_be_attacked_by_dragging_either(spirit):
    before = len(spirit.match.history)
    spirit.drag(spirit.table.controls.keys_shown["A"], spirit.find("b.field:kasha"))
    assert made(spirit, before) == [] and spirit.reads(spirit.table.caption)


@pytest.mark.parametrize("outside", [(960, -30), (-30, 300), (1950, 300)])
@pytest.mark.parametrize("game", ["duel", "spirit"])
def test_a_card_let_go_outside_the_window_comes_back(request, game, outside):
    user = request.getfixturevalue(game)
    before, cards = made(user), list(user.table.controls.usable)
    assert cards
    for card in cards:
        at = user.drag(card, outside, release=False)
        assert user.table.cards.held is card and not card.eager
        user.post(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_LEFT)
        user.watch()
        assert made(user) == before and user.table.cards.held is None and not card.chosen
