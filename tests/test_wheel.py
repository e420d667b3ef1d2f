"""The wheel holds all that the game reads, and none of the scripts that make it."""

import os
import sys
import zipfile

import pygame
import pytest

from game.engine.reading import read_toml
from game.resources import ASSETS, LEVELS
from tests.helpers import ROOT, run

TOOLS = ASSETS / "tools"


def shipped_folders():
    assets = (each for each in ASSETS.iterdir() if each != TOOLS and files_in(each))
    return [*assets, LEVELS]


def files_in(path):
    found = (each for each in (path, *path.rglob("*")) if each.is_file())
    return [each for each in found if "__pycache__" not in each.parts and each.name[0] != "."]


def name_of(path):
    return path.relative_to(ROOT).as_posix()


def test_the_build_names_every_folder_of_assets_but_the_tools():
    wheel = read_toml(ROOT / "pyproject.toml")["tool"]["hatch"]["build"]["targets"]["wheel"]
    names = map(name_of, shipped_folders())
    assert wheel["force-include"] == {name: f"game/_data/{name}" for name in names}


def test_every_script_that_makes_assets_is_among_the_tools():
    assert [path for folder in shipped_folders() for path in folder.rglob("*.py")] == []


@pytest.mark.slow
def test_a_wheel_holds_the_data_and_draws_both_games_once_installed(tmp_path):
    uv, venv = (sys.executable, "-m", "uv"), tmp_path / "venv"
    run(*uv, "build", "--python", sys.executable, "--out-dir", tmp_path)  # By way of the sdist.
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    data = {f"game/_data/{name_of(p)}" for each in shipped_folders() for p in files_in(each)}
    assert held == data | set(map(name_of, files_in(ROOT / "game")))

    scripts = venv / ("Scripts" if os.name == "nt" else "bin")
    run(*uv, "venv", "--python", sys.executable, venv)
    run(*uv, "pip", "install", "--python", venv, wheel)
    for pose in ("table", "spirit-table"):
        picture = tmp_path / f"{pose}.png"
        run(scripts / "sakura-duel", "screenshot", pose, "--out", picture, cwd=tmp_path)
        assert pygame.image.load(picture).size == (1920, 1080)
