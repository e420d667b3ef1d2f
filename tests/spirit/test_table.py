"""What an interface is told: views, secrecy, reasons and undo."""

import pytest

from game.engine.decisions import PASS
from game.engine.match import Match
from game.games import edition
from game.spirit.aims import Aim, SpiritAdviser, aims
from game.spirit.choices import Kind
from game.spirit.spirit_game import SpiritGame

SPIRIT = edition("spirit")


def played(a, b, *moves):
    match = Match(SpiritGame, SPIRIT.position({"a": a, "b": b}))
    for text in moves:
        match.answer(SPIRIT.read_move(text)[1])
    return match


def tag(view, place, at=0):
    return view.piles[place][at].tag


def test_an_emergency_window_looks_the_same_whatever_is_held():
    matches = [
        played({"field": ["tyr"]}, {"mana": 4, "hand": [card]}, "a attack tyr")
        for card in ("divine-punishment", "jotunn")
    ]
    assert [match.decision.kind for match in matches] == [Kind.EMERGENCY] * 2
    assert matches[0].game.view(0) == matches[1].game.view(0)
    for match in matches:
        match.answer(PASS)
    assert matches[0].log.seen_by(0) == matches[1].log.seen_by(0)


@pytest.mark.parametrize("b", [{"mana": 1, "hand": ["cry-of-resentment"]}, {"mana": 9}])
def test_no_window_opens_when_all_can_see_that_nothing_could_be_cast(b):
    assert played({"field": ["tyr"]}, b, "a attack tyr").decision.kind == Kind.MAIN


def test_a_search_shows_the_opponent_nothing():
    a = {"mana": 4, "hand": ["tyr"]}
    assert played({**a, "deck": ["jotunn"]}, {}, "a play tyr").decision.kind == Kind.TARGET
    deck = ["rune-of-victory", "words-of-sigrdrifa"]
    one, other = (played({**a, "deck": deck}, {}, "a play tyr", f"a choose {c}") for c in deck)
    assert one.log.seen_by(1) == other.log.seen_by(1)
    assert one.game.view(1) == other.game.view(1)


def test_the_view_shows_the_attack_and_the_chain():
    a = {"field": ["phantom-of-fear"], "mana": 1, "hand": ["cold-sleep"]}
    b = {"mana": 4, "hand": ["divine-punishment"]}
    match = played(a, b, "a attack phantom-of-fear", "b play divine-punishment")
    view = match.game.view(0)
    phantom, spell = tag(view, "a.field"), tag(view, "b.casting")
    assert (view.attack.attacker, view.attack.target) == (phantom, None)
    assert [(link.seat, link.card, link.target) for link in view.chain] == [(1, spell, phantom)]
    assert view.units[phantom].inactive
    assert list(aims(match.game, match.decision, 0).values()) == [
        Aim((tag(view, "a.hand"),)),
        Aim(),
    ]


def test_the_second_copy_on_the_field_is_not_taken_for_the_first():
    match = played({"field": ["tyr", "tyr"], "inactive": ["tyr"]}, {})
    view = match.game.view(0)
    move_with = SpiritAdviser().aims(match, 0).move_with
    first, second = (move_with("attack", tag(view, "a.field", n)) for n in (0, 1))
    assert match.decision.why_not(first).key == "spirit.why.inactive"
    assert match.decision.why_not(second) is None


@pytest.mark.parametrize(
    ("move", "key"),
    [
        ("play seraph", "mana"),
        ("play jotunn", "not_in_hand"),
        ("play shatter", "no_target"),
        ("boost seraph", "boost_first"),
        ("mana seraph", "mana_at_start"),
        ("attack hells-gatekeeper", "cannot_attack"),
        ("attack mimirs-well", "not_anima"),
        ("attack jotunn", "not_on_your_field"),
        ("attack tyr at jotunn", "target_active"),
        ("attack tyr at hells-gatekeeper", "own_card"),
        ("use tyr", "no_use"),
        ("use phoenix", "mana"),
        ("pass", "answer_main"),
    ],
)
def test_a_refusal_gives_its_reason(move, key):
    a = {
        "mana": 4,
        "hand": ["seraph", "shatter"],
        "field": ["tyr", "hells-gatekeeper", "mimirs-well"],
        "graveyard": ["phoenix"],
    }
    decision = played(a, {"field": ["jotunn"]}).decision
    assert decision.why_not(SPIRIT.read_move(f"a {move}")[1]).key == f"spirit.why.{key}"


@pytest.mark.parametrize("card", ["temple-guard", "heavenly-host", "gift-of-flame"])
def test_a_play_that_shows_nothing_new_can_be_undone(card):
    match = played({"mana": 3, "hand": [card]}, {"field": ["tyr", "jotunn"]})
    before = match.game.view(None)
    match.answer(SPIRIT.read_move(f"a play {card}")[1])
    match.undo(0)
    assert match.game.view(None) == before
    assert not match.log.entries


@pytest.mark.parametrize(
    "moves",
    [["a play clear-waters"], ["a play inferno"], ["a attack tyr", "b pass"]],
    ids=["a draw", "a Burn", "the opponent's window"],
)
def test_undo_stops_at_new_information(moves):
    a = {"mana": 3, "hand": ["clear-waters", "inferno"], "field": ["tyr"], "deck": ["kasha"] * 5}
    assert not played(a, {"mana": 2, "hand": ["jotunn"]}, *moves).can_undo(0)
