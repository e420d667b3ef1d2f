"""What Shinra's opponent is told, and what she gets to see."""

import pytest

from game.engine.decisions import Move
from game.engine.events import CardsShown
from game.sakura import advice
from tests.sakura.helpers import card_id, scenario


def test_the_opponent_cannot_tell_which_plan_was_prepared():
    matches = [
        scenario("a play Agitate", f"a {plan}", a={"hand": ["Agitate"]})
        for plan in ("divine", "devious")
    ]
    views = [[match.game.view(seat) for match in matches] for seat in (0, 1)]
    first, second = (list(match.log.seen_by(1, 0)) for match in matches)
    assert views[0][0] != views[0][1]
    assert views[1][0] == views[1][1]
    assert first == second


def test_the_automa_prepares_in_the_open():
    automa = {"automa": True, "goddesses": ["shinra"]}
    first, second = (scenario(b={**automa, "plan": plan}) for plan in ("divine", "devious"))
    assert first.game.view(0) != second.game.view(0)


def test_replicate_shows_a_hand_that_has_no_attack():
    match = scenario("a play Replicate", a={"hand": ["Replicate"]}, b={"hand": ["Smoke"]})
    (shown,) = (event for event in match.log.seen_by(0, 0) if isinstance(event, CardsShown))
    assert [card.face for card in shown.cards] == [card_id("Smoke")]


def test_a_move_that_brought_her_plan_to_light_cannot_be_undone():
    b = {"enhancements": {"Apostle": 2}, "aura": 0, "plan": "devious"}
    match = scenario("a play Reap", "a choose Apostle", distance=4, a={"hand": ["Reap"]}, b=b)
    assert (match.decision.seat, match.can_undo(0)) == (0, False)


@pytest.mark.parametrize("plan", ["divine", "devious"])
def test_a_preview_tells_what_each_plan_would_bring(plan):
    """Reap can empty Apostle, whose 2/2 reaches distance 4 only under the devious plan."""
    a = {"hand": ["Reap"]}
    b = {"plan": plan, "aura": 2, "enhancements": {"Apostle": 2}}
    match = scenario("a play Reap", "b aura", "b aura", until="decision", distance=4, a=a, b=b)
    preview = advice.preview(match, Move("choose", (card_id("Apostle"),)))
    cases = dict(preview.cases)
    assert (preview.flows, preview.choice) == ((), None)
    assert cases["divine"].choice is None and cases["devious"].choice[:3] == (0, 2, 2)
