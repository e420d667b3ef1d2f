import json
import shutil

import pytest

from game.cli import main
from tests.helpers import ROOT

PLAY = "play games --a random --b automa --jobs 1"
AGAINST_A_CHECKOUT = "--a random --b random --games 2 --jobs 1"


@pytest.fixture
def strength(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(arguments, status=0):
        assert main(["strength", *arguments.split()]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def games(path):
    return [json.loads(line) | {"seconds": None} for line in path.read_text().splitlines()]


def test_a_file_that_was_cut_short_and_extended_holds_the_games_of_one_run(strength, tmp_path):
    strength(f"{PLAY} --games 4")
    path = tmp_path / "games"
    whole = games(path)
    path.write_bytes(b"\n".join(path.read_bytes().split(b"\n")[:2])[:-40])
    assert " of 4," in strength(f"{PLAY} --games 4")
    assert games(path) == whole


def test_the_second_game_of_two_swaps_seats_and_decks(strength, tmp_path):
    (tmp_path / "decks").write_text("# Two\nyurina-saine\n\nhimika-tokoyo\n")
    strength(f"{PLAY} --games 2 --decks decks")
    first, second = (game["fixture"] for game in games(tmp_path / "games"))
    assert (first["bots"], second["bots"]) == (["random", "automa"], ["automa", "random"])
    assert first["decks"] == second["decks"]
    assert {deck["goddesses"][0] for deck in first["decks"]} <= {"yurina", "himika"}


def test_the_first_bot_takes_each_goddess_in_turn(strength, tmp_path):
    strength(f"{PLAY} --games 4 --goddess each")
    fixtures = [game["fixture"] for game in games(tmp_path / "games")]
    for fixture, goddess in zip(fixtures, ["yurina", "yurina", "saine", "saine"], strict=True):
        assert any(f.startswith(goddess) for f in fixture["decks"][fixture["seat"]]["goddesses"])
    assert len(strength("goddesses games").splitlines()) == 3


def test_stored_games_give_every_count(strength, tmp_path):
    strength(f"{PLAY} --games 2")
    forecasts = sum(int(row.split()[1]) for row in strength("chances games").splitlines()[1:11])
    assert forecasts == sum(game["turns"] - 1 for game in games(tmp_path / "games"))
    assert strength("habits games --bot random").startswith("random in 2 games")
    searched = strength("prove games --out proofs --life 1 --moves 200 --jobs 1")
    assert strength("prove games --out proofs --life 1 --moves 200 --jobs 1") == searched
    assert strength("finish proofs --bot random --jobs 1").startswith(searched)


def test_a_game_that_no_longer_replays_is_named(strength, tmp_path):
    strength(f"{PLAY} --games 1")
    path = tmp_path / "games"
    path.write_text(path.read_text().replace('"answers":[', '"answers":["fly",'))
    assert "games: game 1: the rules have changed" in strength("chances games", 2)


def test_a_checkout_with_other_rules_is_set_right_and_the_games_replay(strength, tmp_path):
    other = tmp_path / "other"
    shutil.copytree(ROOT / "game", other / "game", ignore=shutil.ignore_patterns("client"))
    shutil.copytree(
        ROOT / "assets", other / "assets", ignore=shutil.ignore_patterns("fonts", "art")
    )
    board = other / "game/sakura/rules/board.py"
    board.write_text(board.read_text().replace("HAND_LIMIT = 2", "HAND_LIMIT = 9"))
    for name, folder in (("same", ROOT), ("changed", other)):
        main(["strength", "play", name, "--checkout", str(folder), *AGAINST_A_CHECKOUT.split()])
    assert not any("resynced" in game for game in games(tmp_path / "same"))
    assert any("resynced" in game for game in games(tmp_path / "changed"))
    assert any("stood_in" in game for game in games(tmp_path / "changed"))
    assert "random@other in 2 games" in strength("habits changed --bot random@other")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (f"{PLAY} --seed 1", "games: line 1: it was played with other bots, decks or seeds"),
        (f"{PLAY} --games 0", "--games must be at least 1"),
        (f"{PLAY} --goddess yurine", "yurina"),
        (f"{PLAY} --decks notes", "notes: line 1"),
        (f"{PLAY} --checkout .", "not a checkout"),
        ("play notes --a random --b random", "notes: line 1: not what this command reads"),
        ("prove games --out games", "games: line 1: not what this command reads"),
        ("play new --a random --b random --game spirit --goddess each", "has no goddesses"),
        ("wins missing", "missing: "),
        ("habits games", "'master' played none of these games"),
        ("ratings games", "links automa, random to greedy"),
    ],
)
def test_bad_input_is_refused_and_no_file_changes(strength, tmp_path, arguments, cause):
    strength(f"{PLAY} --games 1")
    (tmp_path / "notes").write_text("my notes")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert cause in strength(arguments, 2)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
