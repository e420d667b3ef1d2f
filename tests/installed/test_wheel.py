"""The wheel holds all that the game reads, and none of the scripts that make it."""

import os
import sys
import zipfile

import pygame
import pytest

from game.engine.reading import read_toml
from game.resources import ASSETS, LEVELS
from tests.helpers import ROOT, run
from tests.installed.first_evening import spend_first_evening

TOOLS = ASSETS / "tools"
UV = (sys.executable, "-m", "uv")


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


def installed(source, folder):
    """The command, in an environment of its own."""
    venv = folder / "벚꽃 결투"
    run(*UV, "venv", "--python", sys.executable, venv)
    run(*UV, "pip", "install", "--python", venv, source)
    return venv / ("Scripts" if os.name == "nt" else "bin") / "sakura-duel"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(*UV, "build", "--python", sys.executable, "--out-dir", folder)  # By way of the sdist.
    (wheel,) = folder.glob("*.whl")
    return wheel


@pytest.mark.slow
def test_a_wheel_holds_the_data_and_draws_both_games_once_installed(wheel, tmp_path):
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    data = {f"game/_data/{name_of(p)}" for each in shipped_folders() for p in files_in(each)}
    assert held == data | set(map(name_of, files_in(ROOT / "game")))

    command = installed(wheel, tmp_path)
    for pose in ("table", "spirit-table"):
        picture = tmp_path / f"{pose}.png"
        run(command, "screenshot", pose, "--out", picture, cwd=tmp_path)
        assert pygame.image.load(picture).size == (1920, 1080)


@pytest.mark.slow
def test_an_installed_wheel_teaches_hints_and_plays_the_master(wheel, desktop, home, tmp_path):
    spend_first_evening(desktop, [installed(wheel, tmp_path)], home)


@pytest.mark.slow
@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a clone")
def test_an_install_from_a_git_url_does_the_same(desktop, home, tmp_path):
    commit = run("git", "rev-parse", "HEAD").strip()
    spend_first_evening(desktop, [installed(f"git+{ROOT.as_uri()}@{commit}", tmp_path)], home)
