"""Megumi's seeds in written positions, in undo, and as the bots foresee them."""

import pytest

from game.ai.sakura.threat_model import threats
from game.engine.reading import InputError
from tests.sakura.helpers import assert_each_is_undone, scenario

PAIR = ["megumi", "himika"]


@pytest.mark.parametrize(
    ("a", "fault"),
    [
        ({"sprouted": 6}, "must add up to 5"),
        ({"sprouted": 1, "unsprouted": 1}, "must add up to 5"),
        ({"sprouted": 3, "enhancements": {"Smoke": 3}, "seeds": {"Smoke": 3}}, "must add up to 5"),
        ({"ripe": True}, "can be ripe"),
    ],
)
def test_a_position_with_impossible_seeds_is_refused(a, fault):
    with pytest.raises(InputError, match=fault):
        scenario(a={"goddesses": PAIR, **a})


def test_sowing_and_growing_can_be_taken_back():
    match = scenario(distance=3, dust=2, a={"goddesses": PAIR, "hand": ["Reed"], "sprouted": 1})
    assert_each_is_undone(match, "a play Reed", "a sow 1", "a grow 1")


def expected_life(**b):
    """What the opponent is expected to take on the coming turn, from distance 4 and no aura."""
    duel = scenario(b={"goddesses": ["megumi", "yurina"], **b}).game
    return threats(duel, 1, 1).harm(4, 3, 0, 0, 5, 0, 10).life


@pytest.mark.parametrize(("tokens", "thresh", "skygleam"), [(1, 1, 1), (2, 2, 2)])
def test_the_bots_reckon_with_the_seed_that_is_about_to_fall(tokens, thresh, skygleam):
    soil = {"enhancements": {"Overawe": tokens}, "seeds": {"Overawe": 1}, "sprouted": 4}
    assert expected_life(hand=["Thresh"], **soil) == thresh
    assert expected_life(hand=["Skygleam"], **soil) == skygleam


def test_the_bots_expect_the_palm_on_one_light_attack():
    palm = {"enhancements": {"Megumi's Spreading Palm": 2}}
    assert expected_life(hand=["Slash", "Flail"], **palm) == 2 + 1
    assert expected_life(hand=["Art of Drawing"], **palm) == 3
