"""Kamuwi's taboo gauge on the real table, and every question that she raises."""

import pytest

from game.client.games.sakura.duel.table import DuelTable
from tests.client.games.goddesses.by_hand import each_device, make, on_chip
from tests.client.games.goddesses.test_innealra import log
from tests.client.helpers import assert_table_shows, hand_card


@pytest.fixture(autouse=True)
def events_alone_lead_to_the_view(check_before_each_sync):
    check_before_each_sync(DuelTable, assert_table_shows)


@each_device
def test_she_swears_one_box_and_mends_with_balance(sit, device):
    a = {"life": 5, "flare": 3, "hand": ["Scattering Strike"], "specials": ["Balance"]}
    user = sit({"distance": 4, "a": a})
    make(user, device, "a play Scattering Strike", "a option 2", "a pass")
    assert on_chip(user, "a.kamuwi") == ["Taboo", "1/16", "+2 a turn"]
    assert "You swore an oath on Scattering Strike: taboo +1, making 1." in log(user)
    make(user, device, "a play Balance", "a option 2", "a option 1", "a pass")
    assert on_chip(user, "a.kamuwi") == ["Taboo", "2/16", "+1 a turn"]
    user.point("a.kamuwi")
    assert "at 16 Kamuwi's player loses" in user.reads(user.table.caption)


@each_device
def test_the_tax_is_paid_from_the_hand_and_flowing_blood_takes_two_picks(sit, device):
    a = {"hand": ["Slash", "Brandish", "Hilt Strike", "Body Shift"]}
    b = {"aura": 0, "flare": 1, "specials": ["Carcass"], "hand": ["Flowing Blood"]}
    b |= {"deck": ["Crimson Edge", "Sever"]}
    user = sit({"distance": 3, "a": a, "b": b}, humans=(0, 1))
    make(user, device, "a play Slash", "b play Carcass", "a aura", "a play Brandish")
    make(user, device, "a choose Hilt Strike")
    assert user.table.cards.pile("a.discard")[-1].face == "01-yurina-o-n-3"
    user = sit({"distance": 6, "a": {"hand": ["Flowing Blood"]}})
    make(user, device, "a full Flowing Blood", "a option 2", "a option 1")
    assert user.table.bars[1].life == 9


def test_a_fatal_oath_is_warned_of_and_named_in_the_result(sit):
    user = sit({"distance": 3, "a": {"taboo": 15, "hand": ["Crimson Edge"]}})
    make(user, "click", "a play Crimson Edge")
    user.click("option 1")
    assert "This loses you the duel." in user.reads(user.dialog)
    user.click("confirm")
    user.watch(step=1)
    assert "the taboo gauge reached 16." in user.reads(user.dialog)


def test_under_gravewalk_an_empty_life_is_explained_and_play_goes_on(sit):
    a = {"hand": ["Crimson Edge"], "enhancements": {"Gravewalk": 2}}
    user = sit({"distance": 3, "a": a, "b": {"life": 1, "aura": 0}})
    user.click(hand_card(user, "21-kamuwi-o-n-1"))
    make(user, "click", "a pass")
    assert user.table.bars[1].life == 0 and not user.app.dialogs
    user.point("b.life:cannot_win")
    assert "plays on at 0" in user.reads(user.table.caption)
    user.point("about b.life")
    assert "Because of Gravewalk" in user.reads(user.table.caption)
