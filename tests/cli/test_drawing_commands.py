"""`cards`, `screenshot` and the window, as a user runs them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.cli import main
from game.engine.languages import LANGUAGES

MAIN = Path(__file__).parents[2] / "main.py"


def listed(capsys, *arguments):
    assert main(["cards", "--json", *arguments]) == 0
    return {card["id"]: card for card in json.loads(capsys.readouterr().out)}


def test_cards_lists_printed_values_and_plain_text_in_every_language(capsys):
    cards = listed(capsys)
    assert len(cards) == 474
    crush, smoke = cards["01-yurina-o-s-1"], cards["03-himika-o-n-7"]
    assert (crush["type"], crush["range"], crush["damage"], crush["cost"]) == (
        "attack",
        "3-4",
        "4/4",
        "7",
    )
    names = {"en": "Tsukikage Crush", "ko": "달그림자 떨어지니", "ja": "月影落"}
    assert tuple(crush["name"]) == LANGUAGES and crush["name"].items() >= names.items()
    assert smoke["charge"] == "3" and "range" not in smoke
    assert "charge" not in cards["00-hajimari-b-s-2"]
    assert all(smoke["text"].values())
    assert not any("[" in text for card in cards.values() for text in card["text"].values())


def test_cards_lists_play_spirit(capsys):
    cards = listed(capsys, "--game", "spirit")
    assert len(cards) == 60
    assert (cards["fenrir"]["cost"], cards["fenrir"]["power"]) == ("6", "5")


def test_screenshot_draws_a_listed_screen_at_a_size_and_stores_nothing(capsys, tmp_path, home):
    assert main(["screenshot", "--list"]) == 0
    assert {"title", "table", "lesson", "result"} <= set(capsys.readouterr().out.split())
    out = tmp_path / "새 폴더" / "lesson.png"
    assert main(["screenshot", "lesson", "--out", str(out), "--size", "1280x720"]) == 0
    assert pygame.image.load(out).get_size() == (1280, 720)
    assert not home.exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["screenshot", "tabel", "--out", "x.png"], "did you mean 'table'"),
        (["screenshot", "table"], "--out"),
        (["screenshot", "table", "--out", "x.png", "--size", "big"], "1280x720"),
        (["screenshot", "title", "--out", "."], "."),
        (["play", "missing.toml"], "missing.toml"),
        (["--lang", "fr"], "fr"),
    ],
)
def test_unusable_input_gets_one_line(arguments, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(arguments) == 2
    error = capsys.readouterr().err
    assert cause in error and error.count("\n") == 1


def test_the_window_opens_with_no_audio_device_and_closes(tmp_path):
    script = (
        "import pygame, runpy, sys\n"
        "get, frames = pygame.event.get, iter(range(5))\n"
        "pygame.event.get = lambda: get() + [pygame.Event(pygame.QUIT)] * (next(frames) == 3)\n"
        f"sys.path.insert(0, {str(MAIN.parent)!r})\n"
        f"runpy.run_path({str(MAIN)!r}, run_name='__main__')"
    )
    environment = {**os.environ, "SDL_AUDIODRIVER": "none-such"}
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        timeout=120,
    )
    assert (done.returncode, done.stderr) == (0, b"")
