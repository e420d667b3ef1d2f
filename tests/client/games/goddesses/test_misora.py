"""Misora on the real table."""

import pytest

from game.client.games.sakura.duel import layout
from game.client.games.sakura.duel.table import DuelTable
from game.scene import Circle
from tests.client.games.goddesses.by_hand import each_device, make, on_chip
from tests.client.helpers import assert_table_shows, hand_card
from tests.sakura.helpers import card_id, fact

PAIR = ["misora", "yurina"]
DECK = ["Brandish", "Hilt Strike", "Body Shift"]


@pytest.fixture(autouse=True)
def events_alone_lead_to_the_view(check_before_each_sync):
    check_before_each_sync(DuelTable, assert_table_shows)


def ring(user):
    (marker,) = (each for each in user.table.arena.children if isinstance(each, Circle))
    return marker.x if marker.visible else None


@each_device
def test_she_moves_her_aim_loses_it_and_records_another(sit, device):
    a = {"goddesses": PAIR, "aim": 6, "hand": ["Sighting Kick"], "deck": DECK}
    user = sit({"distance": 3, "a": a, "b": {"deck": DECK}})
    make(user, device, "a play Sighting Kick", "a option 1")
    assert user.find("7:aim") and {"7", "This turn only"} <= {*on_chip(user, "a.misora")}
    make(user, device, "a end")
    assert user.screen.find("7:aim") is None and "None" in on_chip(user, "a.misora")
    make(user, device, "a yes")
    assert user.find("3:aim")


@each_device
def test_she_picks_a_card_that_she_left_out_and_it_goes_back(sit, device):
    a = {"goddesses": PAIR, "aim": 4, "hand": ["Tracking Shot"], "covered": ["Wind Hole"]}
    user = sit({"distance": 8, "a": a, "b": {"aura": 0}})
    make(user, device, "a play Tracking Shot", "a choose Slash")
    assert fact(user.match, "b.life") == 9
    assert "went back among the cards left out" in user.reads()


@each_device
def test_her_opponent_picks_the_attack_to_lose(sit, device):
    a, b = {"aim": 6, "hand": ["Paired Arrows"]}, {"hand": ["Slash", "Brandish"]}
    user = sit({"distance": 2, "a": a, "b": b}, humans=(0, 1))
    user.lift_curtain(user.click)
    make(user, "click", "a full Paired Arrows")
    while user.match.decision.kind == "reaction":
        make(user, "click", "b pass")
    make(user, device, "b choose Brandish")
    assert fact(user.match, "b.discard").ids == (card_id("Brandish"),)


@pytest.mark.parametrize(("aim", "ringed"), [(7, layout.ruler_x(7)), ("none", None)])
def test_the_ring_leaves_the_distance_for_the_aim_under_a_tracking_attack(sit, aim, ringed):
    user = sit({"distance": 5, "a": {"aim": aim, "hand": ["Paired Arrows", "Flowing Bow"]}})
    user.point(hand_card(user, card_id("Paired Arrows")))
    user.wait(0.1)
    assert user.table.arena.lit == tuple(range(5, 16)) and ring(user) == ringed
    user.point(hand_card(user, card_id("Flowing Bow")))
    user.wait(0.1)
    assert ring(user) == layout.ruler_x(5)


def test_the_ruler_gains_a_cell_for_a_distance_past_its_end(sit):
    user = sit({"distance": 8, "a": {"enhancements": {"Sky of Skies": 2}}})
    assert user.reads(user.table.arena.ruler).split()[-2:] == ["10", "13"]
    assert ring(user) > layout.RULER.right


def test_the_figures_stay_while_the_distance_is_set(sit):
    a = {"aim": 6, "vigor": 1, "enhancements": {"Cloud of Clouds": 1}}
    user = sit({"distance": 3, "a": a})
    user.click("retreat")
    for _ in range(30):
        user.wait(0.05)
        assert user.table.arena.gap == 6
    assert user.table.petals.count("distance") == 4


def test_a_perjured_card_goes_under_her_shadow_face_down(sit):
    a = {"aim": 3, "flare": 2, "specials": ["Raised Shadow"]}
    b = {"goddesses": ["renri", "yurina"], "hand": ["Slash"]}
    user = sit({"active": "b", "distance": 4, "dust": 3, "a": a, "b": b}, humans=(0, 1))
    user.lift_curtain(user.click)
    make(user, "click", "b perjure Slash, Compound", "a pass", "a play Raised Shadow", "a charge 0")
    assert user.table.heaps["b.sealed_face_down"].visible
    assert not user.table.heaps["b.sealed"].visible
