"""The beam finds what a plain one crowds out, and imagined play keeps to the rules' turns."""

import pytest

from game.ai.beam_search import beam_search
from game.ai.evaluators import WON, Evaluator
from game.ai.glance import played_out
from game.ai.judges import Judge
from game.ai.registry import profile, trained_judge
from game.ai.search import Effort, Search
from game.ai.worlds import World
from game.engine.decisions import END, Move
from game.engine.rng import Rng
from tests.sakura.helpers import card_id, scenario

SLASH = Move("play", (card_id("Slash"),))
SPARE = ["Brandish", "Art of Drawing", "Hilt Strike"]


def world_of(match):
    return World.sampled(match, trained_judge("sakura"), Rng(0), wary=False)


def ends_of(match, width=12, first=None, out_of_time=lambda: False):
    return beam_search(world_of(match), width, first, out_of_time)


def own_moves(end):
    return [answer.move for answer in end.answers if answer.seat == 0]


def test_it_keeps_a_line_that_must_first_step_the_wrong_way():
    """The judge would rather stand far off, but Slash wins from 4."""

    class Aloof(Evaluator):
        def estimate(self, game, seat):
            return (game.distance / 10 + len(game.hand(0)) / 50) * (1 - 2 * seat)

    a = {"hand": ["Slash"], "vigor": 2, "aura": 2}
    match = scenario(distance=6, a=a, b={"life": 1, "aura": 0})
    world = World.sampled(match, Judge(Aloof(), profile("sakura").guides), Rng(0), wary=False)
    best = beam_search(world, 12, None, lambda: False)[0]
    assert best.value(0) == WON
    assert own_moves(best) == [Move("advance"), Move("advance"), SLASH]


def test_no_two_of_its_lines_play_the_same_cards_and_stop_at_the_same_distance():
    ends = ends_of(scenario(distance=5, a={"hand": ["Slash", *SPARE], "vigor": 2}))
    sorts = [
        (
            frozenset(move for move in own_moves(end) if move.verb in ("play", "full")),
            end.match.game.distance,
        )
        for end in ends
    ]
    assert len(set(sorts)) == len(sorts) > 1
    values = [end.value(0) for end in ends]
    assert values == sorted(values, reverse=True)
    assert all(end.decision is None for end in ends)


@pytest.mark.parametrize("first", [Move("retreat"), SLASH, END])
def test_every_line_begins_with_a_given_first_move(first):
    ends = ends_of(scenario(distance=4, a={"hand": ["Slash"], "vigor": 2}), first=first)
    assert {end.answers[0].move for end in ends} == {first}


def test_out_of_time_it_still_gives_a_whole_turn():
    match = scenario(distance=5, a={"hand": ["Slash", *SPARE], "vigor": 2})
    assert ends_of(match, out_of_time=lambda: True)[0].match.game.state.active == 1


def test_play_that_is_prolonged_runs_one_more_turn_each_time():
    match = scenario(distance=8, a={"deck": SPARE}, b={"deck": SPARE})
    rollout, turn = world_of(match).enter(), match.game.state.turn
    for played in (1, 2, 3):
        rollout = played_out(rollout)
        assert rollout.match.game.state.turn == turn + played
        rollout = rollout.prolonged()


def test_an_answer_that_looks_far_worse_at_once_is_not_played_out():
    """Slash is 3/1, so taking it on the last point of life loses."""
    match = scenario("a play Slash", distance=3, a={"hand": ["Slash"]}, b={"life": 1, "aura": 3})

    def tried(margin):
        search = Search(match, trained_judge("sakura"), Effort(1, 1, 2, 1, margin=margin), Rng(0))
        return {line[0].move.verb for line in search.lines()}

    assert tried(None) == {"aura", "life"}
    assert tried(0.3) == {"aura"}
