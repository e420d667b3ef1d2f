"""What Oboro's opponent may learn of her covered cards and her parts."""

import pytest

from tests.sakura.helpers import card_id, give, scenario

DIGITAL = {"goddesses": ["oboro-a2", "yurina"], "deck": ["Slash", "Brandish"]}


def seen_by_b(match):
    return match.log.seen_by(1), match.game.view(1), match.decision.seat, match.decision.kind


def rebuilding(*moves, **a):
    match = scenario(phase="start", distance=4, a={**DIGITAL, **a})
    give(match, "a rebuild", *moves)
    return match


def test_she_is_asked_for_a_trap_whatever_she_has_covered():
    assert seen_by_b(rebuilding(covered=["Induce"])) == seen_by_b(rebuilding(covered=["Overawe"]))


def test_she_is_asked_for_a_digital_trap_whatever_she_has_assembled():
    armed = rebuilding(assembled=["Main Part X"])
    assert seen_by_b(armed) == seen_by_b(rebuilding(assembled=["Custom Part A"]))


def test_the_part_that_she_assembles_is_secret():
    def after(part):
        a = {**DIGITAL, "hand": ["Holo-Kunai"]}
        return seen_by_b(scenario("a play Holo-Kunai", f"a choose {part}", distance=3, a=a))

    assert after("Main Part X") == after("Custom Part D")


@pytest.mark.parametrize("moves", [(), ("a pass",)], ids=["as she picks", "once it is fired"])
def test_a_digital_trap_tells_nothing_of_the_parts_left_out(moves):
    def after(other):
        assembled = ["Main Part X", other]
        return seen_by_b(rebuilding("a choose Main Part X", *moves, assembled=assembled))

    assert after("Custom Part A") == after("Main Part Y")


def test_a_digital_trap_shows_its_custom_parts():
    assembled = ["Main Part X", "Custom Part A", "Custom Part B"]
    match = rebuilding("a choose Main Part X", "a choose Custom Part B", assembled=assembled)
    told = repr(match.log.seen_by(1))
    assert card_id("Custom Part B") in told
    assert card_id("Custom Part A") not in told


def test_shadow_cloning_with_nothing_to_play_shows_the_covered_cards():
    a = {"hand": ["Shadow Cloning"], "covered": ["Rush of Blades"]}
    match = scenario("a full Shadow Cloning", a=a)
    assert [card.face for card in match.game.view(1).piles["a.covered"]] == [
        card_id("Rush of Blades")
    ]
