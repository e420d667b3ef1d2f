import pytest

from game.ai.evaluators import chance
from game.ai.registry import profile
from game.devtools.tuning import Played, Seen, fit, self_play
from game.engine.rng import Rng


def test_a_fit_recovers_the_weight_that_made_the_results():
    rng, games = Rng(0), []
    for _ in range(4000):
        lead = rng.below(5) - 2
        won = rng.below(1000) < 1000 * chance(0.8 * lead)
        games.append(Played([Seen([lead], None), Seen([0.0], float(won))], {}))
    assert fit(games, [0.7]) == pytest.approx([0.8], abs=0.1)


def test_self_play_gives_each_seat_its_own_result():
    first, second = self_play("spirit", profile("spirit").tuned.weights, 1)
    assert {first.positions[-1].score, second.positions[-1].score} == {0.0, 1.0}
    assert first.detours.keys() == second.detours.keys() != set()
