"""What Mizuki's barracks hide, and what the bots and the coach make of them."""

import pytest

from game.ai.sakura.threat_model import threats
from game.engine.rng import Rng
from game.sakura import advice
from game.sakura.goddesses.mizuki import CONSCRIPTED
from game.sakura.rules.choices import Kind
from tests.sakura.helpers import EDITION, assert_each_is_undone, card_id, give, scenario

PAIR = ["mizuki", "himika"]
WARCRY = "18-mizuki-o-s-4"
UNITS = ("Spearman", "Shieldbearer", "Cavalry")


def test_the_opponent_is_told_the_same_whichever_unit_is_conscripted():
    def seen(unit):
        a = {"goddesses": PAIR, "hand": ["Command"], "conscripted": ["Spearman"]}
        match = scenario("a play Command", f"a choose {unit}", a=a)
        return match.log.seen_by(1), match.game.view(1)

    assert seen("Spearman") == seen("Shieldbearer") == seen("Cavalry")


def test_a_unit_that_was_seen_is_lost_from_sight_when_any_is_conscripted():
    a = {"goddesses": PAIR, "hand": ["Command"], "conscripted": ["Spearman"]}
    a["enhancements"] = {"18-mizuki-o-s-4": 3}
    match = scenario("a play Spearman", "b aura", distance=3, a=a)
    assert card_id("Spearman") in [card.face for card in match.game.view(1).piles["a.barracks"]]
    give(match, "a play Command", "a choose Cavalry")
    piles = match.game.view(1).piles
    assert {card.face for card in piles["a.barracks"] + piles["a.conscripted"]} == {None}


@pytest.mark.parametrize("unit", UNITS)
def test_a_reaction_window_opens_for_any_hidden_conscript(unit):
    b = {"goddesses": PAIR, "conscripted": [unit]}
    match = scenario(distance=4, a={"hand": ["Slash"]}, b=b)
    give(match, "a play Slash")
    assert match.decision.kind == Kind.REACTION


def test_no_window_opens_for_units_that_are_not_conscripted():
    match = scenario(distance=4, a={"hand": ["Slash"]}, b={"goddesses": PAIR})
    give(match, "a play Slash")
    assert match.decision.kind == Kind.DAMAGE


def test_a_redeal_may_make_any_unit_the_conscript():
    state = scenario(b={"goddesses": PAIR, "conscripted": ["Cavalry"]}).game.state
    found = set()
    for seed in range(30):
        world = state.copy()
        world.redeal(0, Rng(seed))
        found |= {card.face.id for card in world.piles(CONSCRIPTED, 1)}
    assert found == set(map(card_id, UNITS))


@pytest.mark.parametrize("unit", UNITS)
def test_the_bots_expect_a_hidden_conscript_by_its_odds(unit):
    duel = scenario(b={"goddesses": PAIR, "conscripted": [unit]}).game
    guessed, known = threats(duel, 1, 0), threats(duel, 1, 1)
    assert guessed.reactions == 1 / 4
    assert sum(weapon.chance for weapon in guessed.held) == 2 / 4
    assert (known.reactions, len(known.held)) == (unit == "Shieldbearer", unit == "Spearman")


def test_the_warning_of_terminal_follows_the_warcry():
    def warned(card, **a):
        a |= {"goddesses": ["mizuki", "yurina"], "vigor": 1, "conscripted": ["Spearman"]}
        match = scenario(distance=3, a=a)
        warning = advice.warning(match, EDITION.read_move(f"a play {card}")[1])
        return warning and warning.key

    warcry = {"18-mizuki-o-s-4": 3}
    assert warned("Spearman") == "warn.terminal"
    assert warned("Spearman", enhancements=warcry) is None
    assert warned("Art of Drawing", enhancements=warcry, hand=["Art of Drawing"]) == "warn.terminal"


def test_conscripting_and_playing_a_unit_can_be_taken_back():
    a = {"goddesses": PAIR, "hand": ["Command"], "enhancements": {WARCRY: 3}}
    match = scenario(dust=2, a=a)
    assert_each_is_undone(
        match, "a play Command", "a choose Cavalry", "a play Cavalry", "a charge 1"
    )


def expected_life(distance, shield=0, viewer=1, **b):
    """What the opponent is expected to take on the coming turn, with no vigor to spend."""
    duel = scenario(b={"goddesses": ["mizuki", "yurina"], **b}).game
    return threats(duel, 1, viewer).harm(distance, 3, 0, 0, 5, shield, 10).life


@pytest.mark.parametrize(("tokens", "life"), [(1, 2), (2, 3)])
def test_the_bots_expect_front_line_on_one_attack_if_it_will_last(tokens, life):
    line = {"Front Line": tokens}
    assert expected_life(3, hand=["Slash", "Counteroffensive"], enhancements=line) == life


def test_the_bots_expect_nothing_of_front_line_after_a_step():
    plain = expected_life(5, hand=["Slash"])
    assert expected_life(5, hand=["Slash"], enhancements={"Front Line": 2}) == plain > 0


def test_the_bots_expect_the_keep_to_strengthen_all_but_her_own_cards():
    keep = {"18-mizuki-o-s-1": 2}
    assert expected_life(3, hand=["Slash", "Counteroffensive"], enhancements=keep) == 2 + 1


def test_the_bots_expect_the_gate_to_strengthen_a_conscript():
    assert expected_life(3, 1, conscripted=["Spearman"]) == 0
    assert expected_life(3, 1, conscripted=["Spearman"], used=["18-mizuki-o-s-3"]) == 1


def test_the_gate_does_not_tell_the_bots_which_card_it_took():
    def expected(posted, held):
        cards = {"conscripted": [posted], "hand": [held], "used": ["18-mizuki-o-s-3"]}
        return expected_life(3, 3, viewer=0, **cards)

    assert expected("Slash", "Command") == expected("Command", "Slash")


def test_the_bots_expect_a_step_before_a_full_power_card_under_the_warcry():
    assert expected_life(5, hand=["Art of Drawing"]) == 0
    assert expected_life(5, hand=["Art of Drawing"], enhancements={WARCRY: 2}) > 0
