"""What Kamuwi's cases cannot say: what the bots foresee, and what the tax gives away."""

import pytest

from game.ai.sakura.mechanisms import life_ahead
from game.sakura.rules.choices import Kind
from tests.sakura.helpers import EDITION, give, scenario


@pytest.mark.parametrize(
    ("taboo", "life", "ahead"), [(0, 10, 10), (13, 5, 5), (14, 5, 0), (15, 9, 0)]
)
def test_the_bots_count_no_life_once_her_next_start_phase_is_fatal(taboo, life, ahead):
    a = {"goddesses": ["kamuwi", "yurina"], "taboo": taboo, "life": life}
    state = EDITION.position({"a": a, "b": {"life": 5}})
    assert [life_ahead(state, seat) for seat in (0, 1)] == [ahead, 5]


@pytest.mark.parametrize("other", ["Rabbit Step", "Slash"])
def test_a_reaction_window_does_not_tell_whether_the_tax_can_be_paid(other):
    a = {"flare": 1, "specials": ["Carcass"], "hand": ["Crimson Edge"]}
    b = {"hand": ["Polite Return", other], "unpicked": [], "enhancements": {"Sunny Stage": 1}}
    a |= {"deck": ["Jagged Weave", "Flowing Blood"]}
    moves = ("a play Carcass", "b aura")
    match = scenario(*moves, phase="start", distance=3, a=a, b=b, until="main")
    give(match, "a play Crimson Edge", "a pass")
    assert (match.decision.seat, match.decision.kind) == (1, Kind.REACTION)
    assert (len(match.decision.options) > 1) == (other == "Rabbit Step")
