from collections import Counter

import pytest

from game.engine.decisions import PASS, Decision, Move, Pick
from game.engine.reading import fold
from game.engine.rng import Rng


def test_the_generator_is_splitmix64():
    rng = Rng(0)
    assert [rng.below(1 << 64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_shuffle_favours_no_order():
    rng = Rng(1)
    orders = Counter("".join(rng.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())  # Four standard deviations.


@pytest.mark.parametrize(
    ("pick", "count"),
    [
        (Pick(("a", "b", "c"), 2, 2), 3),
        (Pick(("a", "b", "c"), 0, 3, ordered=True), 1 + 3 + 6 + 6),
        (Pick(("a", "a", "b"), 1, 2), 4),
    ],
)
def test_a_pick_lists_each_choice_once(pick, count):
    assert len(set(pick.moves())) == len(pick.moves()) == count
    assert (PASS in pick.moves()) == (pick.least == 0)


def test_an_unordered_pick_is_accepted_in_any_order():
    pick = Pick(("a", "b", "c"), 2, 2)
    decision = Decision(0, "cards", pick.moves(), pick=pick)
    assert decision.why_not(Move("choose", ("c", "a"))) is None
    assert decision.why_not(Move("choose", ("a", "a"))) is not None


def test_names_compare_regardless_of_case_width_and_spacing():
    assert fold(" Ｓaine’s  FINAL stage ") == fold("saine's final stage")
