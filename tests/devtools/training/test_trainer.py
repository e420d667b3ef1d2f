"""`tune` is seeded, goes on after a break, and keeps only weights that win."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from game.ai.learned.weights import Weights
from game.ai.registry import profile
from game.cli import main, tune
from game.devtools.training import learner, trainer


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(trainer, "_BATCH", 1)
    monkeypatch.setattr(tune, "process_pool", lambda *_: ThreadPoolExecutor(1))
    monkeypatch.setattr(trainer, "compete", lambda *_: [0, 0, 1])


def run(out, *flags, game="spirit", games=2):
    words = ["tune", "--game", game, "--games", str(games), "--rounds", "1", "--out", str(out)]
    return main([*words, *flags])


def test_a_seed_gives_the_same_weights_and_another_gives_others(tmp_path, monkeypatch):
    monkeypatch.setattr(learner, "_AVERAGED", (1, 0))  # Or one game would be lost in the rounding.
    monkeypatch.setattr(learner, "_WARM_UP", 1)
    for name, seed in (("a", "1"), ("b", "1"), ("c", "2")):
        assert run(tmp_path / name, "--seed", seed, games=1) == 0
    a, b, c = (Weights.read(tmp_path / name).rows.tobytes() for name in "abc")
    assert a == b != c


@pytest.mark.parametrize("game", ["spirit", pytest.param("sakura", marks=pytest.mark.slow)])
def test_new_weights_that_lose_their_match_are_not_kept(game, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(trainer, "compete", lambda *_: [0, 1, None])
    assert run(tmp_path / "out", game=game, games=1) == 0
    assert Weights.read(tmp_path / "out").games == Weights.read(profile(game).weights).games
    assert "won 1 and lost 1" in capsys.readouterr().out


def test_after_a_break_it_plays_only_the_games_that_are_left(tmp_path, monkeypatch):
    study, studied = trainer.Trainer._study, []

    def broken_once(*given):
        studied.append(given)
        if len(studied) == 2:
            raise OSError(28, "No space left on device")
        return study(*given)

    monkeypatch.setattr(trainer.Trainer, "_study", broken_once)
    assert run(tmp_path / "out", "--afresh") != 0
    assert run(tmp_path / "out", "--afresh") == 0
    assert (len(studied), Weights.read(tmp_path / "out").games) == (3, 2)


def test_it_never_writes_over_a_file_that_holds_something_else(tmp_path, capsys):
    (notes := tmp_path / "sakura.toml").write_text("tempo = 0.5\n")
    assert run(notes) != 0
    assert "not a file of weights" in capsys.readouterr().err
    assert notes.read_text() == "tempo = 0.5\n"


@pytest.mark.slow
def test_it_runs_in_real_processes(tmp_path, monkeypatch, capsys):
    monkeypatch.undo()
    assert run(tmp_path / "out", games=6) == 0
    assert "Round 1: the new weights won" in capsys.readouterr().out
