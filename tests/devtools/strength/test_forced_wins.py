"""A win is proved only if it holds against every defence, from what the mover knows."""

import pytest

from game.ai.bots import new_bot
from game.devtools.strength.forced_wins import wins_the_turn
from game.devtools.strength.prover import Prover, TooLong
from game.engine.decisions import END, Move
from game.engine.rng import Rng
from tests.sakura.helpers import scenario

MOVES = 5_000
SLASH = Move("play", ("01-yurina-o-n-1",))


def is_sure(match, moves=MOVES):
    return Prover(match, moves).is_sure_win(match, Rng(0))


def three_moves_from_a_win(**b):
    a = {"hand": ["Slash", "Brandish"], "vigor": 2, "aura": 0}
    return scenario(distance=5, a=a, b={"life": 1, "aura": 3} | b)


def test_walking_in_and_breaking_the_aura_first_is_proved():
    assert is_sure(three_moves_from_a_win())


def test_there_is_no_proof_where_the_aura_takes_both_blows():
    assert not is_sure(three_moves_from_a_win(aura=5))


def test_a_win_that_needs_both_vigor_and_covered_cards_is_proved():
    a = {"hand": ["Slash", "Overawe", "Smoke"], "vigor": 1, "aura": 0}
    assert is_sure(scenario(distance=7, a=a, b={"life": 1, "aura": 0}))
    assert not is_sure(scenario(distance=8, a=a, b={"life": 1, "aura": 0}))


def test_a_reaction_that_the_defender_might_hold_spoils_the_proof():
    b = {"life": 1, "aura": 0, "hand": ["Brandish"], "deck": ["04-tokoyo-o-n-2"], "vigor": 2}
    match = scenario(distance=4, a={"hand": ["Slash"], "vigor": 0}, b=b)
    assert Prover(match, MOVES).wins_after(match, SLASH)
    assert not is_sure(match)


def test_a_search_that_runs_out_proves_nothing():
    with pytest.raises(TooLong):
        is_sure(three_moves_from_a_win(), moves=3)


def test_a_bot_is_credited_only_if_it_wins_in_that_turn():
    assert wins_the_turn(three_moves_from_a_win(), new_bot("expert"), MOVES, Rng(0))
    assert not wins_the_turn(three_moves_from_a_win(), lambda *_: END, MOVES, Rng(0))


def test_the_defender_finds_the_one_way_out():
    """Slash must be taken on life, or Brandish finds no aura and takes the last two."""

    def attacker(match, _):
        return SLASH if SLASH in match.decision.options else match.decision.options[0]

    a = {"hand": ["Slash", "Brandish"], "vigor": 0}
    match = scenario(distance=3, a=a, b={"life": 2, "aura": 3})
    assert not wins_the_turn(match, attacker, MOVES, Rng(0))
    assert [str(each.move) for each in match.history if each.kind == "damage"] == ["life", "aura"]
