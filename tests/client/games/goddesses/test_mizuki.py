"""Mizuki on the real table: her questions, and playing from the barracks."""

import pygame
import pytest

from game.client.games.sakura.duel.table import DuelTable
from tests.client.games.goddesses.by_hand import each_device, make, on_chip
from tests.client.helpers import assert_table_shows, hand_card
from tests.sakura.helpers import card_id, fact

PAIR = ["mizuki", "yurina"]
GATE, WARCRY = "18-mizuki-o-s-3", "18-mizuki-o-s-4"
AUTOMA = {"automa": True, "goddesses": ["himika", "yurina"]}


@pytest.fixture(autouse=True)
def events_alone_lead_to_the_view(check_before_each_sync):
    check_before_each_sync(DuelTable, assert_table_shows)


@each_device
def test_she_conscripts_and_plays_from_the_barracks(sit, device):
    a = {"goddesses": PAIR, "hand": ["Steady Advance", "Command"], "enhancements": {WARCRY: 3}}
    user = sit({"distance": 3, "a": a, "b": AUTOMA})
    make(user, device, "a play Command", "a choose Spearman")
    assert "Conscripted 1" in on_chip(user, "a.mizuki")
    assert "Conscripted" in user.reads(hand_card(user, card_id("Spearman")))
    make(user, device, "a play Spearman", "a play Steady Advance", "a option 1")
    make(user, device, "a choose Cavalry", "a option 2", "a option 3")
    assert fact(user.match, "a.conscripted").ids == (card_id("Cavalry"),)
    assert not user.table.racks[0].mechanisms[0].value("unwavering")


@each_device
def test_the_gate_takes_a_card_of_the_hand_and_a_conscript_reacts(sit, device):
    a = {"goddesses": PAIR, "hand": ["Quash"], "specials": [GATE], "flare": 3}
    b = AUTOMA | {"queue": ["Slash", "Brandish", "Shoot"]}
    user = sit({"distance": 4, "a": a, "b": b})
    make(user, device, f"a play {GATE}", "a choose Quash")
    assert hand_card(user, card_id("Quash")).detail.damage == "2/1"
    make(user, device, "a end", "a play Quash")
    assert card_id("Quash") in fact(user.match, "a.discard").ids


def test_a_conscript_has_the_number_key_after_the_hand(sit):
    a = {"goddesses": PAIR, "hand": ["Command"], "conscripted": ["Spearman"]}
    user = sit({"distance": 3, "a": a | {"enhancements": {WARCRY: 3}}, "b": AUTOMA})
    user.press(pygame.K_2)
    assert user.match.history[0].move.cards == (card_id("Spearman"),)


def test_of_two_cards_of_one_name_the_one_that_is_clicked_is_played(sit):
    a = {"hand": ["Quash"], "conscripted": ["Quash"], "goddesses": PAIR}
    user = sit({"distance": 3, "a": a, "b": AUTOMA})
    user.click(user.table.cards.pile("a.conscripted")[0])
    user.watch(step=1)
    assert (len(fact(user.match, "a.hand").ids), fact(user.match, "a.conscripted").ids) == (1, ())


def test_the_warcry_rewrites_the_cards_that_are_shown(sit):
    a = {"hand": ["Art of Drawing", "Bulwark"], "enhancements": {WARCRY: 3}}
    user = sit({"distance": 3, "a": a})
    user.point(hand_card(user, card_id("Art of Drawing")))
    told = user.reads(user.table.caption)
    assert "Terminal" in told and "Full Power" not in told
    user.point(hand_card(user, card_id("Bulwark")))
    assert "Terminal" not in user.reads(user.table.caption)


def test_the_opponent_sees_the_same_pixels_for_any_conscript(sit):
    pictures = set()
    for unit in ("Spearman", "Shieldbearer"):
        user = sit({"distance": 3, "b": {"goddesses": PAIR, "conscripted": [unit]}})
        user.point(user.table.cards.pile("b.conscripted")[0])
        user.app.stage.animator.finish_all()
        pictures.add(pygame.image.tobytes(user.look(), "RGB"))
    assert len(pictures) == 1
    user.press(pygame.K_p)
    assert card_id("Cavalry") in [picture.face for picture in user.dialog.pictures]
