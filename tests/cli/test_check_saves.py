"""`check --saves`."""

import shutil
from pathlib import Path

import pytest

from game.cli import main
from tests.storage.samples import STORED

SAMPLES = {
    **{f"{n}.json": f"{n}-1.json" for n in ("profile", "duel-decks", "spirit-decks", "series")},
    "order.json": "order-1.json",
    "reviews.json": "reviews-1.json",
    "training.json": "training-1.json",
    "drills.json": "drills-1.json",
    "profiles.json": "profiles-1.json",
    "profiles/1/journeys.json": "journeys-1.json",
    "profiles/1/gauntlet.json": "gauntlet-1.json",
    "matches/a.sakura": "match-sakura-1.sakura",
    "matches/b.sakura": "match-spirit-1.sakura",
    "replays/c.sakura": "replay-sakura-1.sakura",
    "replays/d.sakura": "replay-spirit-1.sakura",
    "crashes/e.crash": "match-sakura-1.sakura",
}


def put(home, name, sample):
    (home / name).parent.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(STORED / sample, home / name))


@pytest.fixture
def check(home, capsys):
    def state():
        return {path: path.is_file() and path.read_bytes() for path in home.parent.rglob("*")}

    def check():
        before, status = state(), main(["check", "--saves"])
        assert state() == before
        return status, capsys.readouterr().out.splitlines()

    return check


def test_no_folder_is_no_fault(check):
    assert check() == (0, ["0 passed, 0 failed"])


def test_a_file_of_every_kind_passes(home, check):
    for name, sample in SAMPLES.items():
        put(home, name, sample)
    assert check() == (0, [f"{len(SAMPLES)} passed, 0 failed"])


@pytest.mark.parametrize("name", SAMPLES)
def test_a_file_that_is_cut_short_gets_one_line_and_is_not_mended(home, check, name):
    path = put(home, name, SAMPLES[name])
    put(home, f"{name}.good", SAMPLES[name])
    path.write_bytes(path.read_bytes()[:-30])
    status, (line, total) = check()
    assert (status, total) == (1, "0 passed, 1 failed")
    assert line.startswith(f"{path}: ") and line.endswith("Its good copy opens.")


def test_each_file_that_the_game_would_refuse_is_named_with_its_cause(home, check):
    put(home, "replays/early.sakura", "match-sakura-1.sakura")
    (home / "profile.json").write_text('{"version": 99}')
    (home / "levels" / "campaigns").mkdir(parents=True)
    for name in ("level.toml", "campaigns/road.toml"):
        (home / "levels" / name).write_text("title = ")
    status, (*lines, total) = check()
    assert (status, total) == (1, "0 passed, 4 failed")
    causes = [
        ("profile.json", "99"),
        ("early", "not finished"),
        ("level", "line"),
        ("road", "line"),
    ]
    for line, (name, cause) in zip(lines, causes, strict=True):
        assert name in line and cause in line


def test_a_data_folder_that_cannot_be_listed_is_an_error(home, check):
    home.write_text("in the way")
    assert check() == (2, [])
