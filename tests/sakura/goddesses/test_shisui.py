"""What Shisui's cases cannot say: what the bots foresee, and what a player is warned of."""

import pytest

from game.ai.sakura.guides import may_finish
from game.ai.sakura.mechanisms import life_ahead
from game.engine.decisions import Move
from game.engine.faults import InputError
from game.sakura.advice import warning
from tests.sakura.helpers import EDITION, card_id, scenario


def test_the_bots_count_lacerated_life_as_lost_and_look_for_the_win():
    b = {"life": 9, "aura": 0, "lacerated_life": 7, "self_lacerated_life": 1}
    match = scenario(distance=3, a={"hand": ["Carve"]}, b=b)
    assert life_ahead(match.game.state, 1) == 1
    assert may_finish(match.game, 0)


@pytest.mark.parametrize(("gasp", "warned"), [({}, True), ({"Shisui's Last Gasp": 2}, False)])
def test_a_play_that_bleeds_her_out_is_warned_of_unless_she_cannot_lose(gasp, warned):
    match = scenario(distance=2, a={"life": 1, "hand": ["Travail"], "enhancements": gasp})
    assert bool(warning(match, Move("play", (card_id("Travail"),)))) == warned


def test_only_the_side_that_bleeds_out_is_warned_of():
    b = {"life": 3, "lacerated_life": 2}
    match = scenario("a play Carve", distance=2, a={"hand": ["Carve"]}, b=b | {"unpicked": []})
    assert warning(match, Move("life")).key == "warn.loses"
    assert warning(match, Move("aura")) is None


@pytest.mark.parametrize("lost", [{"life": 0}, {"taboo": 16}])
def test_a_position_may_be_a_lost_one_only_under_last_gasp(lost):
    a = {"goddesses": ["shisui", "kamuwi"], **lost}
    EDITION.position({"a": a | {"enhancements": {"Shisui's Last Gasp": 1}}})
    with pytest.raises(InputError):
        EDITION.position({"a": a})


@pytest.mark.parametrize("key", ["lacerated_life", "self_lacerated_life"])
@pytest.mark.parametrize("seat", ["a", "b"])
def test_a_position_cannot_hold_lacerations_that_would_have_bled_out(seat, key):
    def position(**cuts):
        sides = {"a": {"goddesses": ["shisui", "yurina"]}, "b": {}}
        return EDITION.position(sides | {seat: sides[seat] | {"life": 3, **cuts}})

    position(lacerated_life=2, self_lacerated_life=2)  # The two are never added together.
    with pytest.raises(InputError, match=rf"{seat}\.{key}.*3 life.*already have become damage"):
        position(**{key: 3})
