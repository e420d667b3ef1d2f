"""The expected harm of a turn, worked out from the cards' printed numbers."""

import pytest

from game.ai.registry import profile
from game.ai.sakura.threat_model import threats
from game.engine.rng import Rng
from tests.sakura.helpers import scenario, seeded_match, walk

BLANKS = ["Spirit of Fire", "Smoke"]


def harm(cards, *, distance=3, shield, life=10):
    held = threats(scenario(distance=distance, a=cards).game, 0, 0)
    return held.harm(distance, 3, 1, 0, 5, shield, life)


@pytest.mark.parametrize(("shield", "life", "aura"), [(5, 0, 5), (3, 2, 3), (2, 1, 2), (0, 3, 0)])
def test_aura_blocks_whenever_it_can(shield, life, aura):
    """Slash is 3/1, and Brandish 2/2."""
    found = harm({"hand": ["Slash", "Brandish"], "deck": BLANKS}, shield=shield)
    assert (found.life, found.aura) == pytest.approx((life, aura))


def test_a_card_in_the_deck_counts_by_its_chance_of_being_drawn():
    found = harm({"deck": ["Slash", "Overawe", *BLANKS]}, shield=0, life=1)
    assert found.lethal == pytest.approx(2 / 4)


def test_an_attack_far_out_of_range_does_nothing():
    assert harm({"hand": ["Slash"], "deck": BLANKS}, distance=10, shield=0).life == 0


@pytest.mark.parametrize("automa", [False, True])
def test_the_evaluation_is_the_same_in_every_world_that_a_seat_imagines(automa):
    match, by = seeded_match(4, automa=automa), profile("sakura").greedy.evaluator
    for _ in walk(match, 4):
        seat, world = match.decision.seat, match.game.state.copy()
        world.redeal(seat, Rng(1))
        assert by.terms(match.rules(world), seat) == pytest.approx(by.terms(match.game, seat))
