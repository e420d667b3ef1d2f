"""The folder that runs with no Python (docs/bundle.md)."""

import json
import shutil
import subprocess
import sys

import pytest

from assets.tools.bundle import folder, licences, packages
from assets.tools.bundle.contents import game_modules
from game.cli import main
from tests.helpers import ROOT, run
from tests.installed.first_evening import spend_first_evening

LOADS_EVERYTHING = """
import importlib, json, sys
for name in json.load(sys.stdin):
    importlib.import_module(name)
print(json.dumps([name for name, module in sys.modules.items() if hasattr(module, "__file__")]))
"""
JOINS = """
import os, subprocess, sys
from contextlib import ExitStack
from pathlib import Path
from tests.installed.desktop import eventually
from tests.network.test_two_processes import Player

program, home = sys.argv[1], Path(os.environ["SAKURA_DUEL_HOME"])
with ExitStack() as stack:
    host = Player(stack, home.with_name("host"), "spirit", "host", "--address", "127.0.0.1")
    _, code = host.says("open")
    stack.callback((guest := subprocess.Popen([program, "join", "127.0.0.1", code])).kill)
    saved = home / "network.json"
    eventually(lambda: saved.exists() and '"seat"' in saved.read_text("utf-8"), "a seat")
"""


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    pytest.importorskip("PyInstaller", reason='a bundle needs pip install -e ".[bundle]"')
    out = tmp_path_factory.mktemp("bundle") / "벚꽃 결투"
    run(sys.executable, "-m", "assets.tools.bundle", "--out", out)
    return out / "Sakura Duel"


@pytest.mark.parametrize(
    ("file", "name", "words"),
    [
        ("libSDL2-2-50d19f93.0.so.0.3200.10", "SDL", "Sam Lantinga"),
        ("libFLAC.14.0.0.dylib", "FLAC", "Josh Coalson"),
        ("libmpg123-8b3c3c9e.so.0.49.4", "mpg123", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("SDL2_ttf.dll", "HarfBuzz", "Behdad Esfahbod"),  # It is compiled in.
        ("python312.dll", "Python", "PSF LICENSE AGREEMENT"),
    ],
)
def test_a_native_library_brings_its_licence(file, name, words):
    text = licences.notices([file])
    assert f"\n{name}\n" in text and words in text
    assert "\nWavPack\n" not in text


def test_a_library_of_unknown_licence_stops_the_build():
    with pytest.raises(licences.UnknownLicence, match=r"for libreadline\.so\.8$"):
        licences.notices(["libreadline.so.8", "libz.so.1"])


def test_every_licence_text_is_used_and_is_there():
    named = {text for library in licences.libraries().values() for text in library.texts}
    assert named == {path.stem for path in (ROOT / "assets/tools/bundle/texts").iterdir()}


def test_the_games_libraries_and_theirs_are_taken_and_the_tests_are_not():
    names = {package.name.lower() for package in packages.needed()}
    assert {"pygame-ce", "zeroconf", "typing_extensions"} <= names
    unneeded = packages.unneeded_modules()
    assert {"pytest", "scipy"} <= unneeded and not {"pygame", "game"} & unneeded
    text = licences.notices([])
    assert all(f"\n{each.name} {each.version}\n" in text for each in packages.needed())
    assert "SIL OPEN FONT LICENSE" in text


def test_a_folder_that_is_no_bundle_is_not_replaced(tmp_path):
    (kept := tmp_path / "Sakura Duel" / "notes.txt").parent.mkdir()
    kept.touch()
    with pytest.raises(folder.BundleError, match="is not a bundle"):
        folder.build(tmp_path)
    assert kept.exists()


def test_a_bundle_declines_to_bench(monkeypatch, capsys):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert main(["bench"]) == 2
    assert "bundle" in capsys.readouterr().err


@pytest.mark.slow
def test_a_bundle_holds_every_module_that_the_game_can_load(bundle):
    from PyInstaller.archive.readers import CArchiveReader

    archive = CArchiveReader(str(folder.program_in(bundle)))
    held = set(archive.open_embedded_archive("PYZ.pyz").toc)
    assert set(game_modules()) <= held
    # Only the developers' tools need more than the game's own libraries.
    played = [name for name in game_modules() if not name.startswith("game.devtools")]
    command = [sys.executable, "-c", LOADS_EVERYTHING]
    loaded = json.loads(
        subprocess.check_output(command, input=json.dumps(played).encode()).splitlines()[-1]
    )
    held |= {
        ".".join((*path.parts[-depth:-1], path.name.partition(".")[0])).removesuffix(".__init__")
        for path in bundle.rglob("*")
        if path.suffix in (".so", ".pyd")
        for depth in range(1, 5)
    }
    theirs = {name for name in packages.top_modules(packages.needed()) if "mypyc" not in name}
    assert {name for name in loaded if name.partition(".")[0] in theirs} - held == set()


@pytest.mark.slow
def test_a_bundle_teaches_hints_and_plays_the_master(bundle, desktop, home):
    spend_first_evening(desktop, [folder.program_in(bundle)], home)


@pytest.mark.slow
def test_a_bundle_joins_a_checkouts_game_in_a_network_namespace_of_its_own(bundle, home):
    alone, set_up = ["unshare", "--map-root-user", "--net", "sh", "-c"], "ip link set lo up"
    if not shutil.which("unshare") or subprocess.run([*alone, set_up]).returncode:
        pytest.skip("no network namespace can be made here")
    script = f'{set_up} && exec "$0" -c "$1" "$2"'
    run(*alone, script, sys.executable, JOINS, folder.program_in(bundle))
    (game,) = json.loads((home / "network.json").read_text("utf-8"))["data"]["games"]
    assert (game["seat"], game["terms"]["game"]) == (1, "spirit")
