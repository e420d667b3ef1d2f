"""Shisui's lacerations on the real table, and every question that she raises."""

import pytest

from game.client.games.sakura.duel.table import DuelTable
from tests.client.games.goddesses.by_hand import each_device, make, on_chip
from tests.client.games.goddesses.test_innealra import log
from tests.client.helpers import assert_table_shows, hand_card

PADMA, ARBUDA = "24-shisui-o-s-1", "24-shisui-o-s-3"


@pytest.fixture(autouse=True)
def events_alone_lead_to_the_view(check_before_each_sync):
    check_before_each_sync(DuelTable, assert_table_shows)


@each_device
def test_she_ripens_in_her_own_order_and_again_with_padma(sit, device):
    a = {"flare": 4, "self_lacerated_flare": 1, "specials": [PADMA]}
    a |= {"deck": ["Travail", "Blackened Bonds"]}
    user = sit({"phase": "start", "distance": 4, "a": a, "b": {"lacerated_life": 2}})
    make(user, device, "a flare", "a pass")
    assert "You took 1 damage to flare." in log(user) and user.table.bars[1].life == 8
    make(user, device, "a play Travail", "a aura", "a play Blackened Bonds", "a option 3")
    assert "1" in user.reads(user.find("a.aura:laceration"))
    make(user, device, f"a play {PADMA}", "a aura", "a pass")
    assert on_chip(user, "a.shisui") == ["Damaged this turn", "2"]


@each_device
def test_the_side_of_a_laceration_is_chosen_for_an_attack_and_for_arbuda(sit, device):
    b = {"flare": 2, "specials": [ARBUDA]}
    user = sit({"distance": 3, "a": {"hand": ["Carve"]}, "b": b}, humans=(0, 1))
    make(user, device, "a play Carve", f"b play {ARBUDA}")
    assert "Where do your own lacerations go?" in user.reads(user.table.prompt)
    make(user, device, "b aura")
    assert "You are cut for {1/2}" in user.reads(user.table.prompt)
    make(user, device, "b life")
    assert user.table.markers.counts == {(1, "self_lacerated_aura"): 1, (1, "lacerated_life"): 2}


def test_a_preview_speaks_of_lacerations_and_a_marker_explains_itself(sit):
    user = sit({"distance": 3, "a": {"hand": ["Carve"]}, "b": {"lacerated_flare": 1}})
    user.point(hand_card(user, "24-shisui-o-n-2"))
    assert "where the lacerations go" in user.reads(user.table.caption)
    assert user.table.locate_part("b.flare").contains(user.find("b.flare:laceration").bounds())
    user.point("b.flare:laceration")
    assert "until it ripens" in user.reads(user.table.caption)


def test_lacerations_on_an_aura_do_not_hide_its_last_space(sit):
    a = {"goddesses": ["shisui", "yurina"], "aura": 4, "ice": 1, "self_lacerated_aura": 1}
    user = sit({"distance": 3, "a": a, "b": {"goddesses": ["korunu", "saine"]}})
    ice, cut = (user.find(f"a.aura:{term}").bounds() for term in ("ice", "laceration"))
    assert not ice.colliderect(cut)


@pytest.mark.parametrize(("distance", "aims"), [(0, (0, 10)), (1, (1, 0)), (2, (12, 10))])
def test_the_lacerations_on_an_aura_hide_no_badge_on_the_ruler(sit, distance, aims):
    cut = {"goddesses": ["shisui", "misora"], "lacerated_aura": 2, "self_lacerated_aura": 1}
    user = sit({"distance": distance, "a": cut | {"aim": aims[0]}, "b": cut | {"aim": aims[1]}})
    boxes = user.table.markers.badge_boxes
    cuts = boxes("a.aura") + boxes("b.aura")
    sights = [box for aim in aims for box in boxes(str(aim))]
    assert (len(cuts), len(sights)) == (4, 2)
    assert [box.collidelist(cuts) for box in sights] == [-1, -1]
