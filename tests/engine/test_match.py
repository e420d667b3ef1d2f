"""Forking and undoing, shown on real duels."""

import pytest

from game.engine.decisions import END, IllegalMove
from game.engine.rng import Rng
from tests.sakura.helpers import give, moment, scenario, seeded_match, walk

BOTH_KINDS = pytest.mark.parametrize("automa", [False, True], ids=["two players", "automa"])


@BOTH_KINDS
@pytest.mark.parametrize("seed", range(3))
def test_a_fork_continues_identically_and_independently(seed, automa):
    match, rng = seeded_match(seed, automa=automa), Rng(seed)
    twin = match.fork()
    for move in walk(match, seed):
        here = moment(match)
        assert moment(twin) == here
        stray = match.fork()
        assert moment(stray) == here
        stray.answer(rng.choice(stray.decision.options))
        assert moment(match) == here
        twin = match.fork()
        twin.answer(move)
    assert moment(twin) == moment(match)


@BOTH_KINDS
@pytest.mark.parametrize("seed", range(3))
def test_undo_restores_the_state_and_the_log(seed, automa):
    match, undone = seeded_match(seed, automa=automa), 0
    for move in walk(match, seed):
        seat = match.decision.seat
        before = (moment(match), list(match.log.entries), len(match.history))
        match.answer(move)
        if match.can_undo(seat):
            undone += 1
            match.undo(seat)
        else:
            match.rewind(before[2])
        assert (moment(match), match.log.entries, len(match.history)) == before
    assert undone


def test_undo_goes_back_through_several_moves_and_no_further():
    match = scenario(a={"vigor": 2})
    start = moment(match)
    give(match, "a advance", "a focus")
    assert not match.can_undo(1)
    match.undo(0)
    match.undo(0)
    assert moment(match) == start
    assert not match.can_undo(0)


@pytest.mark.parametrize(
    ("a", "b", "moves"),
    [
        pytest.param(
            {"hand": ["Backstep"], "deck": ["Shoot"]}, {}, ["a play Backstep"], id="a draw"
        ),
        pytest.param(
            {"specials": ["Perpetual Wind"], "flare": 1},
            {"hand": ["Slash"], "aura": 0},
            ["a play Perpetual Wind"],
            id="a reveal",
        ),
        pytest.param(
            {"specials": ["Eternal Migrant"], "flare": 2, "discard": ["Slash", "Brandish"]},
            {"aura": 0},
            ["a play Eternal Migrant"],
            id="a shuffle",
        ),
        pytest.param(
            {"hand": ["Slash"]},
            {"hand": ["Swing Rush"], "aura": 0},
            ["a play Slash", "b pass"],
            id="the opponent's window",
        ),
        pytest.param(
            {"hand": ["Slash"]},
            {"automa": True, "deck": ["Shoot"]},
            ["a play Slash"],
            id="the automa's draw",
        ),
        pytest.param({}, {"automa": True}, ["a end"], id="the end of the turn"),
    ],
)
def test_undo_stops_at(a, b, moves):
    match = scenario(distance=4, a=a, b=b)
    give(match, *moves)
    before = moment(match)
    assert match.decision.seat == 0
    with pytest.raises(IllegalMove, match="no_undo"):
        match.undo(0)
    assert moment(match) == before


def test_a_finished_game_takes_no_answer():
    match = scenario("a play Slash", distance=4, a={"hand": ["Slash"]}, b={"life": 1, "aura": 0})
    with pytest.raises(IllegalMove, match="game_over"):
        match.answer(END)
