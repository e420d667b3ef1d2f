import pytest

from game.ai.bots import BOTS
from game.ai.simulation import simulate
from game.engine.decisions import Move
from game.engine.match import Match
from game.engine.rng import Rng
from game.sakura.rules.choices import Kind
from game.sakura.rules.duel import Duel
from tests.sakura.helpers import card_id, moment, scenario, seeded_match, walk

greedy = BOTS["greedy"]


@pytest.mark.parametrize("automa", [False, True])
@pytest.mark.parametrize("name", ["random", "greedy"])
def test_a_bot_answers_legally_and_leaves_the_match_alone(name, automa):
    match = seeded_match(2, automa=automa)
    for _ in walk(match, 2):
        before = moment(match)
        assert BOTS[name](match, Rng(0)) in match.decision.options
        assert moment(match) == before


@pytest.mark.parametrize("automa", [False, True])
def test_the_greedy_bot_does_not_peek(automa):
    match = seeded_match(3, automa=automa)
    for _ in walk(match, 3):
        if match.decision.kind == Kind.MAIN:
            state = match.position.snapshot.copy()
            state.redeal(match.decision.seat, Rng(1))
            assert greedy(Match(Duel, state), Rng(0)) == greedy(match, Rng(0))


def test_the_greedy_bot_takes_a_win():
    match = scenario(distance=4, a={"hand": ["Slash"], "vigor": 2}, b={"life": 1, "aura": 0})
    move = greedy(match, Rng(0))
    assert move in [Move(verb, (card_id("Slash"),)) for verb in ("play", "full")]


def test_the_greedy_bot_keeps_its_last_life():
    match = scenario("a play Slash", distance=4, a={"hand": ["Slash"]}, b={"life": 1})
    assert greedy(match, Rng(0)) == Move("aura")


def test_the_greedy_bot_beats_random_play_from_either_seat():
    winners = [outcome.winner for outcome in simulate(("random", "greedy"), (None, None), 10, 0)]
    assert winners[0::2].count(1) > 2
    assert winners[1::2].count(1) > 2
