"""Megumi's seeds in written positions."""

import pytest

from game.engine.reading import InputError
from tests.sakura.helpers import scenario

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
