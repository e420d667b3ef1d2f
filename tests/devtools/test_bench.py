"""What keeps the launch quick, and the benchmark whole. Speed itself is for `bench` to measure."""

import json
import subprocess
import sys
from importlib.util import find_spec
from itertools import islice

import pytest

from game.cli import bench_engine, main
from game.devtools.bench import frames, player
from game.engine.rng import Rng
from tests.client.helpers import User

_LAUNCH = """
import sys
from game.cli import main
from game.client.shell import window

def first_frame(self, app):
    self.frame(app)
    assert app.screen.find("continue") is not None
    print(*sys.modules)

window.Window.run = first_frame
main([])
"""


def test_the_title_needs_neither_game_even_with_one_to_continue():
    user = User()
    player.deal(user.app, Rng(0))
    user.app.matches.flush()
    done = subprocess.run([sys.executable, "-c", _LAUNCH], capture_output=True, text=True)
    loaded = done.stdout.split()
    assert "game.client.modes.title" in loaded, done.stderr
    heavy = ("game.sakura", "game.spirit", "game.client.games")
    assert all(map(find_spec, heavy))
    assert [name for name in loaded if name.startswith(heavy)] == []


def test_the_frame_figures_cover_every_frame_played(monkeypatch):
    play = player.play
    monkeypatch.setattr(player, "play", lambda *given: islice(play(*given), 20))
    report = frames.measure(User(size=frames.SIZE).app, 1)
    assert report["frames"] == 20
    for figure in ("median", "p99"):
        ratio = report[f"frame_{figure}_ms"] / report["reference_frame_ms"]
        assert report[f"frame_{figure}_ratio"] == pytest.approx(ratio, rel=0.05)


def test_the_engine_is_measured_without_its_optional_reference(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    monkeypatch.setattr(bench_engine, "_SECONDS_A_ROUND", 0.001)
    assert set(bench_engine.measure()) == {"decisions_per_second", "copy_us"}


@pytest.mark.parametrize("option", ["--duels=0", "--soak=-1", "--soak=99999"])
def test_a_useless_count_is_refused(option, capsys):
    assert main(["bench", option]) == 2
    assert option.split("=")[0] in capsys.readouterr().err


@pytest.mark.slow
def test_bench_reports_in_json():
    command = [sys.executable, "main.py", "bench", "--json"]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert {"frame_median_ratio", "frame_p99_ratio", "copy_us", "launch_ratio"} <= set(report)
    assert report["frames"] > 10_000
    assert report["review_turns"] == 20 and report["review_cpu_s"] > 0
    assert 0 < report["hint_cpu_s"] <= report["longest_hint_cpu_s"]
