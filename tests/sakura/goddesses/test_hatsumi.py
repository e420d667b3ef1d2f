"""Hatsumi's dive is a secret, and what previews and bots make of it and of her wind."""

import pytest

from game.ai.sakura.threat_model import threats
from game.engine.decisions import Move
from game.engine.rng import Rng
from game.sakura import advice
from game.sakura.rules.duel import Duel
from tests.sakura.helpers import card_id, fact, give, scenario

A1 = ["hatsumi-a1", "himika"]
BLANKS = ["Smoke", "Backstep"]


def play(name):
    return Move("play", (card_id(name),))


def against_a_dive(way, distance=4):
    a = {"hand": ["Slash"], "deck": BLANKS}
    return scenario(distance=distance, a=a, b={"goddesses": A1, "dive": way})


def test_the_opponent_sees_the_same_of_either_dive():
    seen = []
    for way in ("forward", "back"):
        a = {"goddesses": A1, "hand": ["Divebomb"]}
        b = {"hand": ["Slash"], "deck": BLANKS}
        match = scenario("a play Divebomb", f"a {way}", "a end", "b pass", dust=2, a=a, b=b)
        assert fact(match, "a.dive") == way
        seen.append((match.log.seen_by(1), match.game.view(1), match.decision.options))
    assert seen[0] == seen[1]


def test_a_redeal_imagines_either_dive_and_never_none():
    state, imagined = against_a_dive("back").game.state, set()
    for seed in range(12):
        world = state.copy()
        world.redeal(0, Rng(seed))
        imagined.add(Duel(world).view(None).sides[1].traits["dive"])
    assert imagined == {"forward", "back"}


def test_a_card_that_made_her_surface_cannot_be_taken_back():
    match = against_a_dive("back")
    before = match.game.state.horizon(0)
    give(match, "a play Slash")
    assert match.game.state.horizon(0) != before


@pytest.mark.parametrize("way", ["forward", "back"])
def test_a_preview_tells_what_each_dive_would_bring(way):
    preview = advice.preview(against_a_dive(way), play("Slash"))
    cases = dict(preview.cases)
    assert (preview.flows, preview.choice, preview.fails) == ((), None, False)
    assert cases["dive_forward"].choice[:3] == (1, 3, 1) and not cases["dive_forward"].fails
    assert cases["dive_back"].fails and cases["dive_back"].choice is None


def test_a_preview_is_plain_where_both_dives_come_to_the_same():
    match = scenario(distance=6, a={"hand": ["Shoot"]}, b={"goddesses": A1, "dive": "back"})
    preview = advice.preview(match, play("Shoot"))
    assert preview.cases == () and preview.choice[:3] == (1, 2, 1)


def test_a_card_that_the_lighthouse_would_take_is_warned_of():
    b = {"used": ["Phaneritic Lighthouse"]}
    match = scenario(distance=4, a={"hand": ["Backstep", "Slash"]}, b=b)
    assert advice.warning(match, play("Backstep")).key == "warn.replaced"
    assert advice.warning(match, play("Slash")) is None


@pytest.mark.parametrize(("moves", "life"), [((), 2), (("a play Slash", "b aura"), 0)])
def test_bots_expect_torpedo_to_hurt_only_after_a_turn_without_an_attack(moves, life):
    b = {"hand": ["Torpedo"], "deck": BLANKS}
    match = scenario(*moves, until="main", distance=4, a={"hand": ["Slash"]}, b=b)
    assert threats(match.game, 1, 1).harm(4, 3, 1, 0, 5, 0, 10).life == pytest.approx(life)


@pytest.mark.parametrize(("way", "hers"), [("forward", 1), ("back", 0)])
def test_bots_allow_for_a_dive_as_far_as_they_know_it(way, hers):
    """Barrage is 5-9 and cannot follow a step, so at 10 only a forward dive brings it in range."""
    b = {"hand": ["Barrage"], "deck": BLANKS, "unpicked": []}
    a = {"goddesses": A1, "dive": way}
    duel = scenario(distance=10, a=a, b=b).game
    duel.state.piles.learn(0, duel.hand(1)[0])
    lethal = [threats(duel, 1, viewer).harm(10, 3, 0, 0, 5, 0, 1).lethal for viewer in (0, 1)]
    assert lethal[1] == pytest.approx(0.5)
    assert lethal[0] == 1 if hers else lethal[0] < 0.5
