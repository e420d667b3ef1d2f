"""Hatsumi on the real table."""

import pygame
import pytest

from game.client.games.sakura.duel.table import DuelTable
from tests.client.games.goddesses.by_hand import each_device, make, on_chip
from tests.client.helpers import assert_table_shows, hand_card
from tests.sakura.helpers import card_id, fact

A1 = ["hatsumi-a1", "yurina"]
DECK = ["Slash", "Brandish", "Hilt Strike"]


@pytest.fixture(autouse=True)
def events_alone_lead_to_the_view(check_before_each_sync):
    check_before_each_sync(DuelTable, assert_table_shows)


@each_device
def test_she_picks_a_dive_and_sees_where_it_leads(sit, device):
    user = sit({"distance": 4, "a": {"goddesses": A1, "hand": ["Divebomb"]}})
    make(user, device, "a play Divebomb", "a back")
    assert "Backward Dive" in on_chip(user, "a.hatsumi")
    assert user.find("5:submerge") and user.screen.find("3:submerge") is None
    assert user.table.arena.duellists[0].figure.who == "hatsumi-submerged"


@each_device
def test_the_questions_of_her_start_phase_are_answered(sit, device):
    a = {"headwind": True, "used": ["Coxswained Strait"], "covered": ["Torpedo"], "deck": DECK}
    a |= {"enhancements": {"Wavecall": 1}}
    user = sit({"phase": "start", "a": a, "b": {"deck": DECK}})
    make(user, device, "a choose Wavecall", "a choose Torpedo", "a yes", "a pass")
    assert fact(user.match, "b.flinch") and hand_card(user, card_id("Torpedo"))
    assert "1 left" in user.reads(user.table.cards.pile("a.enhancements")[0])


@each_device
def test_torpedo_asks_which_way_and_batten_down_whether_to_draw(sit, device):
    a = {"headwind": True, "hand": ["Torpedo"]}
    user = sit({"distance": 4, "dust": 2, "a": a, "b": {"automa": True}})
    make(user, device, "a play Torpedo", "a option 2")
    assert user.table.arena.distance == 6
    user = sit({"a": {"hand": ["Batten Down"], "deck": DECK}, "b": {"automa": True}})
    make(user, device, "a full Batten Down", "a yes")
    assert hand_card(user, card_id("Slash"))


def test_the_opponent_sees_the_same_pixels_for_either_dive(sit):
    pictures = []
    for way in ("forward", "back"):
        user = sit({"distance": 4, "a": {"hand": ["Slash"]}, "b": {"goddesses": A1, "dive": way}})
        user.point(hand_card(user, card_id("Slash")))
        user.app.stage.animator.finish_all()
        pictures.append(pygame.image.tobytes(user.look(), "RGB"))
    assert pictures[0] == pictures[1]
    told = user.reads(user.table.caption)
    assert "Forward Dive" in told and "The attack fails" in told
    assert user.find("3:submerge") and user.find("5:submerge")


def test_surfacing_moves_the_ruler_and_an_attack_turns_the_coming_wind(sit):
    b = {"goddesses": A1, "dive": "forward", "aura": 0}
    user = sit({"distance": 4, "a": {"hand": ["Slash"]}, "b": b})
    assert "Headwind" not in on_chip(user, "b.hatsumi")
    make(user, "click", "a play Slash")
    assert (user.table.arena.distance, user.table.arena.mastery) == (3, 1)
    assert "Headwind" in on_chip(user, "b.hatsumi")
    assert "surfaced from a Forward Dive" in user.reads()


def test_the_lighthouse_warns_and_then_takes_the_card(sit):
    user = sit({"a": {"hand": ["Backstep"]}, "b": {"used": ["Phaneritic Lighthouse"]}})
    user.click(hand_card(user, card_id("Backstep")))
    assert "spent without resolving" in user.reads(user.dialog)
    user.watch()
    user.click("confirm")
    user.watch(step=1)
    assert "did not resolve" in user.reads()
