import os

import pytest

from game.engine.decisions import Move
from game.lessons.bookmark import Bookmark
from game.storage.profile import Profile, open_profile

SAVED = Profile(
    language="ko",
    speed=2.0,
    stars={"first-strike": 2},
    bookmark=Bookmark("first-strike", "d", (None, Move("play", ("x",))), "f"),
)


@pytest.fixture
def saved(home):
    assert open_profile()[1].save(SAVED)
    return home / "profile.json"


def keys(store):
    return [notice.key for notice in store.take_notices()]


def test_a_first_launch_is_quiet_and_writes_nothing(home):
    profile, store = open_profile()
    assert (profile, keys(store), home.exists()) == (Profile(), [], False)


def test_a_profile_comes_back_as_it_was_saved(saved):
    assert open_profile()[0] == SAVED


def test_only_better_stars_are_kept():
    profile = Profile()
    assert [profile.award("x", stars) for stars in (2, 1, 2, 3)] == [True, False, False, True]
    assert (profile.stars, Profile().stars) == ({"x": 3}, {})


@pytest.mark.parametrize("junk", [b"\xff\xfe", b"[]", b'{"version":1,"data":{"speed":0}}'])
def test_with_no_good_copy_the_game_starts_afresh_and_says_so(saved, junk):
    saved.write_bytes(junk)
    saved.with_name("profile.json.good").write_bytes(junk)
    profile, store = open_profile()
    assert (profile, keys(store)) == (Profile(), ["files.damaged"])
    assert store.save(profile)


@pytest.mark.parametrize("opened_before", [False, True])
def test_a_newer_file_is_never_touched(saved, opened_before):
    _, store = open_profile()
    saved.write_text(newer := '{"version": 2, "shape": "new"}')
    if not opened_before:
        _, store = open_profile()
    assert not store.save(Profile())
    assert (keys(store), saved.read_text()) == (["store.newer"], newer)


def test_a_folder_that_cannot_be_made_gives_one_notice(tmp_path):
    (tmp_path / "file").touch()
    profile, store = open_profile(tmp_path / "file" / "home")
    assert [store.save(profile), store.save(profile)] == [False, False]
    assert keys(store) == ["store.unwritable"]


def test_a_full_disk_leaves_the_old_profile_and_no_litter(saved, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert not open_profile()[1].save(Profile())
    assert open_profile()[0] == SAVED
    assert {path.name for path in saved.parent.iterdir()} - {".lock"} == {
        "profile.json",
        "profile.json.good",
    }
