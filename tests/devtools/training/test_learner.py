"""The learner's arithmetic, and that it is the same network that plays."""

from math import nan

import numpy as np
import pytest

from game.ai.learned.network import Network
from game.ai.learned.weights import Weights
from game.ai.registry import profile, trained_judge
from game.devtools.training import learner
from game.devtools.training.deals import practice_deal
from game.devtools.training.learner import Learner, td_targets, untrained
from game.devtools.training.samples import Recorder, Samples
from game.engine.rng import Rng
from game.games import editions


def recorded(game, judge, seed=3):
    """A game of random moves, and the judge's value of each position for the first seat."""
    match, rng = practice_deal(game, seed, profile(game).greedy).match(), Rng(seed)
    recorder, values = Recorder(profile(game).senses), []
    while match.decision is not None:
        if match.decision.kind in judge.guides.free:
            recorder.see(match.game, [0])
            values.append(judge.evaluator.value(match.game, 0))
        match.answer(rng.choice(match.decision.options))
    recorder.finish(match.game)
    return *recorder.samples(), values


def test_a_target_blends_later_opinions_with_the_result():
    targets = td_targets([0.2, 0.4, 0.8], [False] * 3, [nan, nan, 1], 0.5)
    assert targets == pytest.approx([(0.4 + 0.9) / 2, (0.8 + 1) / 2, 1])


def test_nothing_is_learnt_across_an_exploring_move_or_from_the_next_game():
    targets = td_targets([0.2, 0.4, 0.8, 0.6], [False, True, False, False], [nan, nan, 1, 0], 0.5)
    assert targets == pytest.approx([0.4, 0.4, 1, 0])


@pytest.mark.parametrize("game", editions())
def test_it_rates_positions_as_the_network_that_plays_does(game):
    names, samples, values = recorded(game, trained_judge(game))
    student = Learner(Weights.read(profile(game).weights))
    features = student.adopt(names, samples).features
    features.resize(features.shape[0], len(student.weights().names))
    found = learner._forward(student._average, features, samples.guesses).log_odds * samples.signs
    assert np.clip(found, -12, 12) == pytest.approx(values, abs=0.08)


def test_its_slopes_are_those_of_its_loss():
    names, samples, _ = recorded("spirit", trained_judge("spirit"))
    student = Learner(untrained(profile("spirit").senses.first_guess.names, 0))
    features, losses = student.adopt(names, samples).features, np.clip(samples.losses, 0, 0.5)
    features.resize(features.shape[0], len(student.weights().names))
    dice = np.random.default_rng(0)
    student._latest = learner.Layers(*(dice.normal(0, 0.03, e.shape) for e in student._latest))
    targets = dice.random(len(samples.signs))

    def loss():
        seen = learner._forward(student._latest, features, samples.guesses)
        forecasts = ((seen.outputs[:, 2:] - losses) ** 2).sum(axis=1) / 2
        entropy = np.logaddexp(0, seen.log_odds) - targets * seen.log_odds
        return np.mean(entropy + learner._FORECAST_WEIGHT * forecasts)

    slopes = student._slopes(features, samples.guesses, targets, losses)
    for layer, slope in zip(student._latest, slopes, strict=True):
        nudge, before = dice.normal(0, 1e-7, layer.shape), loss()
        layer += nudge
        assert loss() - before == pytest.approx((slope * nudge).sum(), rel=0.01)


def test_studying_a_won_game_raises_the_winners_chances():
    known = profile("spirit")
    weights = untrained(known.senses.first_guess.names, 0)
    judge = trained_judge("spirit")._replace(evaluator=Network(known.senses, weights))
    names, samples, _ = recorded("spirit", judge)
    student = Learner(weights)
    samples = student.adopt(names, samples)
    errors = [student.learn(samples, np.random.default_rng(0)) for _ in range(150)]
    assert np.mean(errors[-1] ** 2) < np.mean(errors[0] ** 2) / 2


def test_samples_come_back_from_their_file(tmp_path):
    _, samples, _ = recorded("spirit", trained_judge("spirit"))
    samples.write(tmp_path / "games.npz")
    again = Samples.read(tmp_path / "games.npz")
    assert again.features.toarray() == pytest.approx(samples.features.toarray(), rel=1e-3)
    for read, written in zip(again[1:], samples[1:], strict=True):
        np.testing.assert_array_equal(read, written)


@pytest.mark.parametrize("game", editions())
def test_an_untrained_network_agrees_with_the_first_guess(game):
    known = profile(game)
    fresh = Network(known.senses, untrained(known.senses.first_guess.names, 0))
    values = recorded(game, known.greedy._replace(evaluator=fresh))[2]
    assert values == pytest.approx(np.clip(recorded(game, known.greedy)[2], -12, 12), abs=0.06)
