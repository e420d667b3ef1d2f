"""The game works with the oldest release of each library that pyproject.toml allows."""

import os
import sys

import pytest

from tests.helpers import run

LAUNCH = """
import sys
import pygame
from game.cli import main
from game.client.shell.window import Window

def run(window, app):
    print("welcomed" if app.dialogs else "known", app.profile.music_volume)
    app.change_profile(music_volume=0.25)
    for _ in range(30):
        window.frame(app)
    pygame.event.post(pygame.Event(pygame.QUIT))
    loop(window, app)

loop, Window.run = Window.run, run
sys.exit(main([]))
"""
SAMPLE = (
    "tests/cli",
    "tests/engine",
    "tests/storage",
    "tests/practice",
    "tests/scene",
    "tests/network/test_sockets.py",
    "tests/test_sound_files.py",
    "tests/client/shell/test_pads.py",
    "tests/client/test_reach.py",
    "tests/client/base/test_sounds.py",
    "tests/client/shell/test_typing.py",
    "tests/client/shell/test_window.py",
)
"""Between them they use every library."""


@pytest.mark.slow
@pytest.mark.skipif(sys.version_info >= (3, 13), reason="the oldest releases have no wheels for it")
def test_the_lowest_versions_launch_twice_and_pass_a_sample_of_the_tests(tmp_path, home):
    uv, venv = (sys.executable, "-m", "uv"), tmp_path / "venv"
    python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    run(*uv, "venv", "--python", sys.executable, venv)
    run(*uv, "pip", "install", "--python", python, "--resolution", "lowest-direct", ".[dev]")

    first, second = (run(python, "-c", LAUNCH, cwd=tmp_path).splitlines()[-1] for _ in range(2))
    assert first.startswith("welcomed") and second == "known 0.25"
    assert not list(home.rglob("*crash*"))
    run(python, "-m", "pytest", "-n0", "-q", "-p", "no:cacheprovider", *SAMPLE)
