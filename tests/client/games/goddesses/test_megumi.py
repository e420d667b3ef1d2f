"""Megumi on the real table: sowing, Growth, and where her seeds lie."""

import pygame
import pytest

from game.client.games.sakura.duel.table import DuelTable
from tests.client.games.goddesses.by_hand import each_device, make, on_chip
from tests.client.helpers import assert_table_shows
from tests.sakura.helpers import fact

AUTOMA = {"automa": True, "goddesses": ["himika", "yurina"]}


@pytest.fixture(autouse=True)
def events_alone_lead_to_the_view(check_before_each_sync):
    check_before_each_sync(DuelTable, assert_table_shows)


def tokens_on(user, at=0):
    card = user.table.cards.pile("a.enhancements")[at]
    return [petal.path.stem for petal in user.table.petals.groups[card]]


@each_device
def test_she_sows_and_grows(sit, device):
    a = {"hand": ["Flail", "Smoke"], "sprouted": 3}
    user = sit({"distance": 4, "dust": 3, "a": a, "b": AUTOMA})
    make(user, device, "a play Flail")
    assert "Next: Growth +2" in on_chip(user, "a.megumi")
    make(user, device, "a play Smoke", "a sow 1", "a charge 0", "a grow 2")
    assert tokens_on(user) == ["sprout"] * 3 + ["petal"] * 2
    assert on_chip(user, "a.megumi") == ["Soil", "1", "1"]


@each_device
def test_she_declares_her_action_before_balsam_and_acts_for_multiflora(sit, device):
    a = {"enhancements": {"Balsam": 3}, "deck": ["Multiflora", "Reed"]}
    user = sit({"phase": "start", "distance": 8, "a": a, "b": AUTOMA})
    make(user, device, "a pass", "a full-power", "a full Multiflora", "a grow 1", "a advance")
    make(user, device, "a focus")
    assert fact(user.match, "a.flare") == 1


@each_device
def test_a_declared_full_power_action_plays_a_plain_card_too(sit, device):
    a = {"enhancements": {"Balsam": 3}, "deck": ["Shoot", "Reed"]}
    user = sit({"phase": "start", "distance": 8, "a": a, "b": AUTOMA})
    make(user, device, "a pass", "a full-power", "a full Shoot")
    assert "03-himika-o-n-1" in fact(user.match, "a.discard")[0]


def test_the_fruit_catches_a_seed_ripens_and_gives_all_five_back(sit):
    a = {"enhancements": {"Fruit of Finality": 5, "Smoke": 2}, "deck": ["Thresh", "Reed"]}
    a["seeds"] = {"Fruit of Finality": 3, "Smoke": 2}
    user = sit({"active": "b", "phase": "start", "distance": 5, "a": a, "b": AUTOMA})
    make(user, "click", "a pass")
    assert tokens_on(user) == ["sprout"] * 5
    assert "Ripe" in on_chip(user, "a.megumi") and user.find("5:ripe")
    make(user, "click", "a end")
    assert user.table.petals.count("a.unsprouted") == 5


def test_a_tripped_player_is_told_before_paying(sit):
    b = {"hand": ["Pommel Thrust"], "enhancements": {"Reed": 1}}
    user = sit({"distance": 3, "a": {"hand": ["Slash"], "vigor": 1}, "b": b}, humans=(0, 1))
    make(user, "click", "a play Slash", "b play Pommel Thrust", "a aura", "b aura")
    assert "Tripped" in user.reads(user.table.controls.basics) and user.find("a.aura:tripped")
    make(user, "click", "a advance")
    assert "did nothing" in user.reads()
    assert "Tripped" not in user.reads(user.table.controls.basics)


def test_space_sows_nothing_and_takes_all_the_growth(sit):
    a = {"goddesses": ["megumi", "yurina"], "hand": ["Balsam"], "sprouted": 2}
    user = sit({"a": a | {"aura": 0}, "dust": 1, "b": AUTOMA})
    make(user, "click", "a play Balsam")
    for _ in range(2):
        user.press(pygame.K_SPACE)
        user.watch(step=1)
    assert [str(each.move) for each in user.match.history[1:]] == ["sow 0", "grow 2"]
