"""Each habit is seen where it is planted, and not in sound play."""

import pytest

from game.ai.evaluators import Evaluator
from game.devtools.strength.habits import (
    DITHERING,
    EARLY_REBUILD,
    IDLE_SPECIAL,
    UNEXPLAINED,
    Habits,
)
from tests.sakura.helpers import EDITION, scenario

THREE = ["Slash", "Brandish", "Overawe"]


class Fixed(Evaluator):
    def __init__(self, odds):
        self.odds = odds

    def estimate(self, game, seat):
        return self.odds


def reasons(habit, match, *moves, odds=0.0, seat=0):
    def replay():
        for text in moves:
            move = EDITION.read_move(text)[1]
            yield match.decision, move
            match.answer(move)

    cases = Habits(match, replay(), Fixed(odds), "here").of(seat)
    return [case.reason for case in cases if case.habit == habit]


@pytest.mark.parametrize(
    ("deck", "move", "odds", "found"),
    [
        (THREE, "b rebuild", 0, [UNEXPLAINED]),
        (THREE, "b rebuild", -5, ["it thought the game lost"]),
        (THREE, "b pass", 0, [None]),
        (THREE[:2], "b rebuild", 0, []),
    ],
)
def test_a_rebuild_is_early_with_three_cards_left(deck, move, odds, found):
    match = scenario(turn=3, b={"deck": deck})
    assert reasons(EARLY_REBUILD, match, "a end", move, odds=odds, seat=1) == found


def test_a_rebuild_for_a_trap_is_explained():
    match = scenario(turn=3, distance=4, b={"deck": THREE, "covered": ["05-oboro-o-n-1"]})
    moves = ("a end", "b rebuild", "b choose 05-oboro-o-n-1", "a aura")
    assert reasons(EARLY_REBUILD, match, *moves, seat=1) == ["it set off a card or a mechanism"]


@pytest.mark.parametrize(("dust", "found"), [(0, [UNEXPLAINED]), (3, [None])])
def test_a_special_that_recovers_aura_is_idle_without_dust(dust, found):
    """It pays its cost to the dust, so the idle one is played with a full aura."""
    a = {"specials": ["01-yurina-o-s-3"], "flare": 2, "aura": 0 if dust else 5}
    assert reasons(IDLE_SPECIAL, scenario(dust=dust, a=a), "a play 01-yurina-o-s-3") == found


@pytest.mark.parametrize(
    ("moves", "found"),
    [
        (("a advance", "a retreat"), [UNEXPLAINED]),
        (("a advance", "a focus"), [None]),
        (("a advance", "a play Slash", "b aura", "a retreat"), [None]),
    ],
)
def test_stepping_in_and_out_is_dithering_unless_a_card_comes_between(moves, found):
    match = scenario(distance=5, a={"vigor": 2, "hand": ["Slash"]})
    assert reasons(DITHERING, match, *moves) == found
